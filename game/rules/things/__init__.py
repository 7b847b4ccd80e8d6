"""A file a mechanic: its class name, properties, defaults and behaviour. `catalogue` lists them."""
