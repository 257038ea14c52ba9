"""The figures: a module a page, a function a figure."""
