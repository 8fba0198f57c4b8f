# The name that this language has for itself, as the settings offer it.
language-name = English
