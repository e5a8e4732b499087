title: Blades in the Dark
summary: What a crew does between scores, from the payoff and its heat to projects, healing and vice.
colour: pink
icon: knife-military
credit: This is an unofficial restatement, in our own words, of mechanics from Blades in the Dark, a product of One Seven Design, developed and authored by John Harper, and licensed under the Creative Commons Attribution 3.0 Unported licence. They do not endorse it.
pages: [rolls, score, project, recover, heat, acquire, vice]
featured: [project]
