# The order of the menus. The first of each list is the default, and any not listed follow by name.
parks: [sandlot-field, farmyard, windy-city-yard, midnight-yard, moon-stadium, quarry, frozen-pond, volcano]
batters: [peapod, baked-bean, string-bean, pinto, sugar-snap, cocoa-nib, espresso, magic-bean]
