"""What Stepwell is connected to, whether it works, and what is sent there."""
