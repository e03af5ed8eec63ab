"""What every small game needs: a level that runs, and timers, animation, a camera and sound as data."""
