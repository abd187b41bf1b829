"""What the commands do, for the command line and the Python API alike. Nothing here prints."""
