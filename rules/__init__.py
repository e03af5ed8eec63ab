"""Pure baseball: values in, values out."""
