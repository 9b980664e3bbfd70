"""One server for a class: a movie and a link for each pupil, and a gallery for their teacher."""
