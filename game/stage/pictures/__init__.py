"""Pictures of a whole level: posters, thumbnails and the explored map."""
