"""What everything is drawn with: quads, surfaces, particles and the painter that collects a frame."""
