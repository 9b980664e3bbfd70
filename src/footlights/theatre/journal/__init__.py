"""What rooms write down, so that they outlive their server."""
