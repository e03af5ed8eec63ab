"""The shell around the screens: window, sound, settings, the person at the controls, and crashes."""
