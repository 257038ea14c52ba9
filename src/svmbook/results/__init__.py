"""What the pages compute: a module a page, read by its sentences, figures and tests."""
