## The editor's pages for a pack's look and music

editor-look = Look and music
editor-look-help = Those in yellow are this pack's own. The rest come from its theme.
editor-look-board = The board
editor-look-vehicles = On the board
editor-look-land = Around it
editor-look-prize = For winning it all
editor-look-music = Music
editor-part =
    { $part ->
        [kerb] Kerb
        [corner] Corner
        [cars] Cars
        [vans] Vans
        [buses] Buses
        [trucks] Trucks
        [tall] Tall vehicles
        [big] Big vehicles
        [wagons] Wagons
        [rocks] Rocks
        [station] Station
        [house] House
        [roof] Roofs
        [soil] Soil
        [patches] Patches
        [props] Props
        [landmarks] Landmarks
        [weather] Weather
        [air] In the air
        [air_colour] Colour in the air
        [birds] Birds
        [postcard] Postcard
        [carriage] Carriage
        [rhythm] Rhythm
        [tempo] Tempo
        [key] Key
        [lead] Lead
        [backing] Backing
       *[ground] Ground
    }
editor-word =
    { $word ->
        [PanFlute] Pan flute
       *[other] { $word }
    }
editor-from-theme = As in the theme
editor-no-items = None at all
editor-beats = Beats a minute
editor-games-choices = Or choose one of the game's
editor-own-picture =
    Drop a picture on the window, or type its file's name. Its shape should be { $width } by { $height }.{ $part ->
        [props] {" "}Its paint may follow: tree.svg #6fa368
       *[other] {""}
    }
editor-own-colour = Type a colour, such as #9cbf88.
editor-open-picture = Open a picture
editor-add-item = Add it
editor-remove-item = Remove { $item }
editor-too-many-items = The list is full. Remove one first.
editor-bad-colour = A colour is three or six digits from 0 to f, such as #9cbf88.
editor-bad-picture = Type a file's name with its ending, such as tram.svg.
editor-picture-for-what = Choose what the picture is for, and then drop it again.
editor-picture-no-folder = No picture can be put beside this pack. Save a copy of it first, and then drop { $file } again.
editor-picture-huge = { $file } is larger than the limit of 32 MiB.
editor-picture-unfit = { $file } cannot be read as an SVG, PNG, JPEG or WebP picture.
editor-picture-failed = { $file } could not be copied to the pack's folder: { $cause }
