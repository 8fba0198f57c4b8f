# El nombre que este idioma se da a sí mismo, como lo ofrecen los ajustes.
language-name = Español
