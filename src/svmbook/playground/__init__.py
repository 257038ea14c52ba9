"""The playground's Python: a state goes in, a frame to draw comes out."""
