"""Resizing images, and sampling them on grids."""
