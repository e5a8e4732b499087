title: Blades in the Dark
summary: What a crew does between scores, from the payoff and its heat to projects, healing and vice.
colour: pink
icon: knife-military
# The second paragraph is the statement that the game's licensing page asks for, word for word.
credit: |
  An unofficial restatement of game mechanics. As CC BY 3.0 allows, we have shortened the SRD's rules and put them in our own words. Its author and publisher do not endorse this site.
  This work is based on Blades in the Dark (found at http://www.bladesinthedark.com/), product of One Seven Design, developed and authored by John Harper, and licensed for our use under the Creative Commons Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/).
pages: [rolls, score, entanglements, project, recover, heat, acquire, vice]
featured: [project]
compare:
  rest:
    text: Indulging your vice clears stress, at the risk of overindulging.
    see: vice
  heal:
    text: A healer's roll ticks your healing clock. When it fills, every harm drops.
    see: recover
  craft:
    text: The crew's Tier is rolled to acquire an asset, and the result sets its quality.
    see: acquire
  earn:
    text: A score pays off in coin and rep, and brings heat.
    see: score
  train:
    text: Training marks xp, once a downtime for each track.
    see: index#train
  projects:
    text: Each roll ticks the clock of a long-term project.
    see: project
