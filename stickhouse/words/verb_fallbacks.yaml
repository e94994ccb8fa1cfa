# The commands that each may be taken for, where it is not legal itself.
fight: attack defend strike
attack: fight strike
strike: fight attack
heal: use
take: steal lose
go: floor
use: ride play ask
give: pay yes hire
pay: hire buy yes
accept: "yes"
"no": accept spare
"yes": fight
end: accept
spend: buy
work: attack defend
ready: go
