"""What the editor draws over the scene: the tree, the inspector, the toolbar and the popups."""
