tricks:
  based_on: standard
  name: {en: Tricks, zh: 诡计}
  blurb: {en: 'Standard, with a bag full of tricks.', zh: 标准规则，外加满满一包道具。}
  human:
    bag: {flare: 1, decoy: 1, poisoned_blade: 1, antidote: 1, smoke: 1, stimulant: 1, oil_lantern: 1,
      lamp_oil: 1, map_scrap: 1, bell: 1, soft_shoes: 1, wedge: 1}
  match:
    rooms: {spring: 1}
