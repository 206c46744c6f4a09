Source look.tape

Hide
Type `rm -f "$NIMCADE_HOME"/*.json; nimcade` Enter Sleep 1s
Show
Sleep 300ms Screenshot menu.png Sleep 300ms
Hide
Type "q" Sleep 500ms

Hide
Type `rm -f "$NIMCADE_HOME"/*.json; nimcade play count-20 --vs human --names Ada,Ben --moves "2 5 8"` Enter Sleep 1s
Right Sleep 1s
Show
Sleep 300ms Screenshot counting.png Sleep 300ms
Hide
Type "q" Sleep 500ms

Hide
Type `rm -f "$NIMCADE_HOME"/*.json; nimcade play pennies-16 --vs human --names Ada,Ben --moves "2 1"` Enter Sleep 1s
Right 2 Sleep 1s
Show
Sleep 300ms Screenshot pennies.png Sleep 300ms
Hide
Type "q" Sleep 500ms

Hide
Type `rm -f "$NIMCADE_HOME"/*.json; nimcade play puppies-kittens --vs computer` Enter Sleep 1s
Right Up Sleep 1s
Show
Sleep 300ms Screenshot pets.png Sleep 300ms
Hide
Type "q" Sleep 500ms

Hide
Type `rm -f "$NIMCADE_HOME"/*.json; nimcade play rook-8 --vs human --names Ada,Ben --moves "g6 g5"` Enter Sleep 1s
Left Sleep 1s
Show
Sleep 300ms Screenshot rook.png Sleep 300ms
Hide
Type "q" Sleep 500ms

Hide
Type `rm -f "$NIMCADE_HOME"/*.json; nimcade play die-31 start=2 --vs human --names Ada,Ben --moves "3 6"` Enter Sleep 1s
Right Sleep 1s
Show
Sleep 300ms Screenshot die.png Sleep 300ms
Hide
Type "q" Sleep 500ms

Hide
Type `rm -f "$NIMCADE_HOME"/*.json; nimcade play kayles-11 --vs human --names Ada,Ben --moves "11=3+7"` Enter Sleep 1s
Down 3 Right 2 Sleep 1s
Show
Sleep 300ms Screenshot skittles.png Sleep 300ms
Hide
Type "q" Sleep 500ms

Hide
Type `rm -f "$NIMCADE_HOME"/*.json; nimcade play cards-15 --vs human --names Ada,Ben --moves "5 2 6"` Enter Sleep 1s
Type "tttt" Sleep 1s
Show
Sleep 300ms Screenshot hint.png Sleep 300ms
Hide
Type "q" Sleep 500ms

Hide
Type `rm -f "$NIMCADE_HOME"/*.json; nimcade play pennies-16 --vs computer` Enter Sleep 1s
Type "m" Enter Right 5 Enter Right 4 Enter Type "c" Sleep 1s
Show
Sleep 300ms Screenshot map.png Sleep 300ms
Hide
Type "q" Sleep 500ms

Hide
Type `rm -f "$NIMCADE_HOME"/*.json; nimcade play two-boards --vs computer` Enter Sleep 1s
Show
Sleep 300ms Screenshot sum.png Sleep 300ms
Hide
Type "q" Sleep 500ms

Hide
Type `rm -f "$NIMCADE_HOME"/*.json; nimcade wythoff 55 89` Enter Sleep 1s
Type "v-" Sleep 1s
Show
Sleep 300ms Screenshot explorer.png Sleep 300ms
Hide
Type "q" Sleep 500ms

Hide
Type `rm -f "$NIMCADE_HOME"/*.json; nimcade play marienbad --vs computer --theme light` Enter Sleep 1s
Down 2 Right Sleep 1s
Show
Sleep 300ms Screenshot light.png Sleep 300ms
Hide
Type "q" Sleep 500ms
