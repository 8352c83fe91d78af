// What the apps use until they read a Variant.
import * as variants from "../variants/index.ts";
import { drawnPattern, type Pattern } from "./pattern.ts";

type Count = variants.BallCount;
const of = (balls: Count): variants.Variant => variants.variantOf({ balls });

export const CARD_SIZE: Record<Count, variants.Grid> = { 75: of(75).grid, 90: of(90).grid };
export const FREE_SQUARE: number = of(75).free;
export const LETTERS: readonly variants.BingoLetter[] = of(75).letters;
export const LETTER_COLUMNS: readonly (readonly number[])[] = of(75).columns;
export const TICKET_COLUMNS: readonly (readonly number[])[] = of(90).columns;
export const TICKETS_PER_STRIP: number = of(90).cardsPerStrip;
export const cardHeading = (balls: Count): string => of(balls).heading;
export const cardNoun = (balls: Count): string => of(balls).noun;
export const cardsPerBookPage = (balls: Count): number => of(balls).cardsPerStrip;
export const formatBall = (ball: number, balls: Count): string => of(balls).nameOf(ball);
export const letterOf = (ball: number, balls: Count): variants.BingoLetter | null => variants.letterOf(ball, of(balls));
export const parseBall = (text: string, balls: Count): number => variants.parseBall(text, of(balls));
export const parseBalls = (text: string, balls: Count): number[] => variants.parseBalls(text, of(balls));
export const parseBallCount = (text: string): Count => variants.parseVariant(text).balls;
export const pictureRows = (shape: number, rows: number = 5, columns: number = 5): string[] =>
  variants.pictureRows(shape, { rows, columns });
export const ownPattern = (shape: number, title?: string, movements?: variants.Movements): Pattern =>
  drawnPattern(of(75), shape, title, movements);
