member:
  coin: Coin
  stress: {label: Stress, to: 40}
  trauma: Trauma
  lowest_attribute: {label: Lowest attribute, to: 20, default: 1}
  healing_clock: {label: Healing clock, out_of: healing.segments, clock: yes, more: yes}
party:
  tier: {label: Tier, to: 20}
  rep: Rep
  coin: Crew's coin
  heat: {label: Heat, to: 40, out_of: wanted_level.heat}
  wanted: {label: Wanted level, to: wanted_level.most, out_of: wanted_level.most}
  at_war: {label: At war, default: no, more: yes}
lists:
  harm:
    label: Harm
    stats:
      level: {label: Level, from: 1, to: healing.worst_harm, out_of: healing.worst_harm}
  project:
    label: Project
    owner: either
    stats:
      filled: {label: Clock, to: 40, out_of: segments, clock: yes}
      segments: {label: Segments, from: 1, to: 40, default: 8}
      rating: {label: Action rating, to: 20, default: 2, more: yes}
  asset:
    label: Asset
    owner: either
    stats:
      quality: {label: Quality, from: -99}
