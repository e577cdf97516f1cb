"""Apart from the decoder, so that telling a sound file by its name imports nothing."""

EXTENSIONS = (".wav", ".flac", ".mp3", ".ogg", ".m4a", ".aif", ".aiff", ".opus")
