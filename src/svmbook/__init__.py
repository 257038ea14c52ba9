"""Support vector machines, one equation at a time."""
