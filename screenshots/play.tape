Output play.gif
Source look.tape
Hide
Type "nimcade --seed 3" Enter Sleep 1s
Show
Sleep 1.2s
Down@350ms 9 Sleep 700ms
Enter Sleep 900ms
Enter Sleep 1.2s
Enter Sleep 900ms
Left@400ms 1 Sleep 500ms
Enter Sleep 2s
Type "t" Sleep 100ms Type "t" Sleep 100ms Type "t" Sleep 1.5s
Tab Sleep 700ms
Enter Sleep 2s
Hide
Type "ttt" Tab Escape Sleep 300ms
Show
Sleep 600ms Enter Sleep 2s
Hide
Type "ttt" Tab Escape Sleep 300ms
Show
Sleep 600ms Enter Sleep 5s
