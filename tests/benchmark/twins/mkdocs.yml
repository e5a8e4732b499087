site_name: Twins
docs_dir: pages
theme: material
plugins:
  - downtime:
      games: [ferry]
