title: 5th Edition (SRD 5.2)
summary: Short and Long Rests, the cost of living, crafting and overland travel in 5th Edition.
colour: green
icon: shield-sword
credit: >-
  An unofficial restatement of game mechanics, in our own words. The facts come from the System
  Reference Document 5.2.1 by Wizards of the Coast LLC (dndbeyond.com/srd), which is licensed under
  the Creative Commons Attribution 4.0 International licence, CC BY 4.0
  (creativecommons.org/licenses/by/4.0/legalcode). Wizards of the Coast does not endorse this site.
pages: [rest, lifestyle, craft, travel]
open_questions:
  - How to round the days when several crafters share the work. The calculator keeps the fraction.
compare:
  rest:
    text: A Short Rest lets you spend Hit Dice. A Long Rest restores them, and eases Exhaustion.
    see: rest
  heal:
    text: Each Hit Die heals its roll plus your Con modifier. A Long Rest heals everything.
    see: rest#short-rest
  craft:
    text: Pay for materials and put in the days. There is no roll.
    see: craft
