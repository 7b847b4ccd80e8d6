"""Shows a world: scenery, things, actors, camera, light, particles and sound. It decides nothing."""
