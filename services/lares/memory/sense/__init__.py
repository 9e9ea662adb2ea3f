"""What a fact's words mean, as far as lists of words can tell. Nothing here touches a disk or a model."""
