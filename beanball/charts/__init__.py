"""The charts that commands write to files. Only this package uses matplotlib, which is slow to import."""
