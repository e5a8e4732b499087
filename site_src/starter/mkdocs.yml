# The settings of your site. A line that starts with # is a comment.
site_name: Our Table

# Once you know where the site will be published, delete the # and put its address here.
# site_url: https://example.org/rules/

# The folder of your own pages.
docs_dir: pages

theme:
  name: material

plugins:
  - downtime:
      # The version of this folder's layout. Leave it as it is.
      format: 1
      # The built-in games to show, in this order. Delete those that you do not play.
      # A game of your own, in rulesets/, always appears.
      games: [operations, cursebearer, pf2e, projects, marks, dnd5e, blades]
