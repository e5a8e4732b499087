title: Acquire an asset
inputs:
  rating: {label: Crew's Tier, to: 20, default: 1}
  helped: {label: A friend or contact helps, default: no}
  again: {label: You have acquired it before, default: no}
steps:
  - let: pool
    be: rating + if(helped, rolls.help_dice, 0) + if(again, assets.again_dice, 0)
  - use: result
  - let: quality
    be: rating + result.quality
    say: "A {result} result adds {result.quality|+} to Tier {rating}: quality {quality}."
    see: "#quality"
  - let: bought
    be: floor((coin - coin_spent) / assets.coin_per_quality)
  - if: bought > 0
    let:
      quality: quality + bought
      coin_spent: coin_spent + bought * assets.coin_per_quality
    say: "Past critical, {bought * assets.coin_per_quality} more coin makes it quality {quality}."
    see: "#quality"
show:
  quality: {label: Quality, main: yes}
