"""Parts of a park that pay for a hit or act on it. A mod's component of the same name replaces one."""
