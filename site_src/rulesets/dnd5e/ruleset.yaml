title: 5th Edition (SRD 5.2)
summary: Short and Long Rests, the cost of living, crafting and overland travel in 5th Edition.
colour: green
icon: shield-sword
# The second paragraph is the statement that the SRD asks for, word for word.
credit: |
  An unofficial restatement of game mechanics. As CC BY 4.0 allows, we have shortened the rules and put them in our own words. Their publisher does not endorse this site.
  This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.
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
    text: Pay for materials and put in days of work. There is no roll.
    see: craft
