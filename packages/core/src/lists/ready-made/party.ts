import { listed, type ReadyMade } from "./entry.ts";

/** Lists for a party, or a quiet afternoon. */
export const PARTY_LISTS: readonly ReadyMade[] = [
  {
    name: "animals",
    title: "Animals",
    summary: "Pictures in emoji, for players who cannot read yet",
    size: 3,
    lines:
      listed(`🐶, 🐱, 🐭, 🐰, 🦊, 🐻, 🐼, 🐨, 🐯, 🦁, 🐮, 🐷, 🐸, 🐒, 🐓, 🐧, 🦆, 🦉, 🦇, 🐴, 🐝, 🦋, 🐌, 🐞, 🐜, 🐢,
      🐍, 🐙, 🦀, 🐟, 🐬, 🐳, 🦈, 🐊, 🦓, 🦍, 🐘, 🦏, 🐫, 🦒, 🦘, 🐑, 🐐, 🦌, 🦚, 🦜, 🦢, 🦔`),
  },
  {
    name: "food",
    title: "Food",
    summary: "Pictures in emoji, from apples to pizza",
    size: 3,
    lines:
      listed(`🍎, 🍐, 🍊, 🍋, 🍌, 🍉, 🍇, 🍓, 🍒, 🍍, 🥥, 🥝, 🥑, 🥦, 🥒, 🌽, 🥕, 🥔, 🍄, 🥜, 🥐, 🍞, 🥨, 🧀, 🥞, 🍳,
      🍗, 🌭, 🍔, 🍟, 🍕, 🥪, 🌮, 🥗, 🍝, 🍣, 🍚, 🥧, 🍦, 🍩, 🍪, 🎂, 🍫, 🍭, 🍿, 🍯, 🥛, 🧁`),
  },
  {
    name: "winter-party",
    title: "Winter party",
    summary: "Snow, warm clothes and good things to eat",
    size: 5,
    lines: listed(`Baked apple, Blanket, Blizzard, Bobble hat, Boots, Candle, Chestnuts, Chimney, Cinnamon, Earmuffs,
      Evergreen, Fireplace, Fireworks, Firewood, Footprints, Frost, Frozen pond, Gingerbread, Hibernation, Holly,
      Hot chocolate, Hot-water bottle, Ice hockey, Ice skates, Iceberg, Icicle, Igloo, Ivy, Lantern, Log cabin, Marshmallow,
      Midnight, Mistletoe, Mittens, Mountain, New Year, North Pole, Northern lights, Overcoat, Penguin, Peppermint,
      Pine cone, Polar bear, Presents, Reindeer, Ribbon, Robin, Scarf, Shovel, Skis, Sleigh bells, Slippers, Snow angel,
      Snow globe, Snowball, Snowflake, Snowman, Soup, Toboggan, Wreath`),
  },
  {
    name: "baby-shower",
    title: "Baby shower",
    summary: "All that a baby brings",
    size: 5,
    lines: listed(`Baby monitor, Balloons, Bath time, Bedtime story, Bib, Birthday, Blanket, Bonnet, Booties, Bottle,
      Bouncer, Bubbles, Building blocks, Burp, Car seat, Changing mat, Cradle, Crawling, Cuddles, Dimples, Due date,
      First steps, First tooth, First word, Footprint, Giggles, Grandma, Grandpa, Hiccups, High chair, Hooded towel,
      Kisses, Laundry, Lullaby, Mashed banana, Midwife, Milk, Mittens, Mobile, Music box, Nap time, Night light, Nursery,
      Peekaboo, Photo album, Picture book, Playpen, Rattle, Rocking chair, Rocking horse, Rubber duck, Sling, Smile,
      Stork, Teddy bear, Teething ring, Tiny socks, Toy box, Twins, Yawn`),
  },
  {
    name: "garden",
    title: "In the garden",
    summary: "Flowers, visitors and tools, for a gentle afternoon",
    size: 4,
    lines: listed(`Acorn, Apple tree, Bench, Bird bath, Blackbird, Bluebell, Bumblebee, Butterfly, Cabbage, Carrot,
      Compost, Daffodil, Daisy, Dandelion, Deckchair, Fern, Flowerpot, Fountain, Foxglove, Frog, Gate, Gloves, Greenhouse,
      Hedgehog, Hosepipe, Lavender, Lawn mower, Lily, Marigold, Mint, Pansy, Pond, Poppy, Pumpkin, Rake, Rhubarb, Rose,
      Scarecrow, Seeds, Shed, Snail, Spade, Squirrel, Strawberry, Sunflower, Tulip, Watering can, Wheelbarrow`),
  },
];
