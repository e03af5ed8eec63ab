"""Triangle meshes made from shapes. Plain NumPy: no GL."""
