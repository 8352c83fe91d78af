import { range } from "../../base/index.ts";
import { listed, type ReadyMade } from "./entry.ts";

/** Every sum of a kind whose two numbers lie in a range. */
function sums(
  sign: string,
  first: number,
  last: number,
  result: (one: number, other: number) => number,
): () => string[] {
  return () =>
    range(first, last).flatMap((one) =>
      range(first, last).map((other) => `${one} ${sign} ${other}\t${result(one, other)}`),
    );
}

/** Lists for a lesson. */
export const CLASS_LISTS: readonly ReadyMade[] = [
  {
    name: "times-tables",
    title: "Times tables",
    summary: "From 2 × 2 to 12 × 12",
    size: 4,
    lines: sums("×", 2, 12, (one, other) => one * other),
  },
  {
    name: "addition",
    title: "Addition",
    summary: "From 1 + 1 to 15 + 15",
    size: 3,
    lines: sums("+", 1, 15, (one, other) => one + other),
  },
  {
    name: "letters",
    title: "Letters",
    summary: "A to Z",
    size: 3,
    lines: () => [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"],
  },
  {
    name: "first-words",
    title: "First words",
    summary: "Common words for new readers, no two of which sound alike",
    size: 4,
    lines:
      listed(`all, and, are, big, but, can, come, day, did, down, for, from, get, go, good, have, he, help, here, in,
      is, it, like, little, look, make, me, my, no, not, on, out, play, run, said, see, she, that, the, they, this, to, up,
      was, we, went, what, with, yes, you`),
  },
  {
    name: "capitals",
    title: "Capitals",
    summary: "The call is a country, and the square its capital",
    size: 5,
    lines: listed(`Argentina=Buenos Aires, Australia=Canberra, Austria=Vienna, Bangladesh=Dhaka, Belgium=Brussels,
      Brazil=Brasília, Canada=Ottawa, Chile=Santiago, China=Beijing, Colombia=Bogotá, Croatia=Zagreb, Cuba=Havana,
      Czechia=Prague, Denmark=Copenhagen, Ecuador=Quito, Egypt=Cairo, Ethiopia=Addis Ababa, Finland=Helsinki, France=Paris,
      Germany=Berlin, Ghana=Accra, Greece=Athens, Hungary=Budapest, Iceland=Reykjavík, India=New Delhi, Iran=Tehran,
      Iraq=Baghdad, Ireland=Dublin, Italy=Rome, Jamaica=Kingston, Japan=Tokyo, Kenya=Nairobi, Mongolia=Ulaanbaatar,
      Morocco=Rabat, Nepal=Kathmandu, Netherlands=Amsterdam, New Zealand=Wellington, Nigeria=Abuja, Norway=Oslo,
      Pakistan=Islamabad, Peru=Lima, Philippines=Manila, Poland=Warsaw, Portugal=Lisbon, Romania=Bucharest, Russia=Moscow,
      Saudi Arabia=Riyadh, Senegal=Dakar, South Korea=Seoul, Spain=Madrid, Sweden=Stockholm, Thailand=Bangkok,
      Türkiye=Ankara, Uganda=Kampala, Ukraine=Kyiv, United Kingdom=London, United States=Washington DC, Uruguay=Montevideo,
      Venezuela=Caracas, Vietnam=Hanoi`),
  },
  {
    name: "elements",
    title: "Chemical elements",
    summary: "The call is an element, and the square its symbol",
    size: 4,
    lines: listed(`hydrogen=H, helium=He, lithium=Li, beryllium=Be, boron=B, carbon=C, nitrogen=N, oxygen=O, fluorine=F,
      neon=Ne, sodium=Na, magnesium=Mg, aluminium=Al, silicon=Si, phosphorus=P, sulfur=S, chlorine=Cl, argon=Ar,
      potassium=K, calcium=Ca, titanium=Ti, chromium=Cr, manganese=Mn, iron=Fe, cobalt=Co, nickel=Ni, copper=Cu, zinc=Zn,
      arsenic=As, bromine=Br, krypton=Kr, silver=Ag, tin=Sn, iodine=I, xenon=Xe, barium=Ba, tungsten=W, platinum=Pt,
      gold=Au, mercury=Hg, lead=Pb, radon=Rn, radium=Ra, uranium=U, plutonium=Pu`),
  },
  {
    name: "spanish",
    title: "First Spanish",
    summary: "The call is a Spanish noun, and the square its English",
    size: 4,
    lines:
      listed(`el perro=dog, el gato=cat, el caballo=horse, la vaca=cow, el pájaro=bird, el pez=fish, el ratón=mouse,
      el conejo=rabbit, la oveja=sheep, la casa=house, la puerta=door, la ventana=window, la mesa=table, la silla=chair,
      la cama=bed, la llave=key, el libro=book, el lápiz=pencil, la escuela=school, la calle=street, el tren=train,
      la playa=beach, el agua=water, la leche=milk, el pan=bread, el queso=cheese, el huevo=egg, la manzana=apple,
      el arroz=rice, el sol=sun, la luna=moon, la estrella=star, la lluvia=rain, la nieve=snow, el árbol=tree,
      la flor=flower, el río=river, la mano=hand, el pie=foot, el ojo=eye, la cabeza=head, la boca=mouth, la madre=mother,
      el padre=father, la hermana=sister, el hermano=brother, el zapato=shoe, el sombrero=hat`),
  },
];
