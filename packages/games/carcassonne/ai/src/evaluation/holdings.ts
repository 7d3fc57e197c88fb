import type { Seat } from '@paddock/engine';
import type { Board } from '../playout/board.ts';
import { ABBEY, FIELD, NONE } from '../playout/codes.ts';
import { rivalStrengthIn, strengthIn } from '../playout/players.ts';
import { completedKey } from '../playout/tallies.ts';
import { FACTS, HOLDING_KINDS, STAKES, type Holding } from './network.ts';
import { Prospects } from './prospects.ts';

const HAND = HOLDING_KINDS.indexOf('hand');
/** The first facts of every holding are about its seat. */
const SEAT_FACTS = 6;

/**
 * Extracts the networks' inputs from a position between turns. The trained weights depend on the
 * order of the facts and stakes here, so any change means training them again.
 */
export class Holdings {
  readonly prospects: Prospects;
  /** The first `count` are the current position's. The objects are reused for the next position. */
  readonly list: Holding[] = [];
  count = 0;
  /** By seat: its score if the game ended now. */
  readonly scores: Float64Array;

  /** The regions with followers. */
  private readonly held: Int32Array;
  /**
   * By a region's head (see regions.ts): its tally key, its worth now, and its "hope", which is its
   * worth if it were finished with the fewest tiles.
   */
  private readonly tallies: Int32Array;
  private readonly worths: Float64Array;
  private readonly hopes: Float64Array;

  constructor({ tables, players }: Board) {
    this.prospects = new Prospects(tables, players.scores.length);
    this.scores = new Float64Array(players.scores.length);
    this.held = new Int32Array(tables.pieceCount);
    this.tallies = new Int32Array(tables.pieceCount);
    this.worths = new Float64Array(tables.pieceCount);
    this.hopes = new Float64Array(tables.pieceCount);
  }

  describe(board: Board): void {
    const { held, scores } = this;
    const { followers } = board.regions;
    this.prospects.survey(board);
    this.count = 0;
    let heldCount = 0;
    for (let head = 0; head < followers.length; head++) {
      if (followers[head] !== 0) this.appraise(board, (held[heldCount++] = head));
    }
    for (let seat = 0; seat < scores.length; seat++) {
      scores[seat] = board.players.scores[seat]!;
      if (!board.players.isPlaying(seat)) continue;
      const hand = this.describeHand(board, seat);
      for (let at = 0; at < heldCount; at++) {
        if (strengthIn(followers[held[at]!]!, seat) > 0)
          this.describeRegion(board, held[at]!, hand);
      }
    }
  }

  private appraise(board: Board, head: number): void {
    const { tallies, features } = board.tables;
    const tally = (this.tallies[head] = board.regions.tally(head));
    const worth = (this.worths[head] = tallies.worths.get(tally));
    if (features[head] === FIELD) {
      const perCastle = tallies.worths.get(tallies.grown(tally, 1)) - worth;
      this.hopes[head] = worth + perCastle * this.castlesToCome(board, head);
    } else {
      const { squares } = this.prospects.of(board, head);
      this.hopes[head] = tallies.worths.get(completedKey(tallies.grown(tally, squares)));
    }
  }

  /** Roughly how many of the unfinished castles beside a field will be completed. */
  private castlesToCome(board: Board, field: number): number {
    const { regions } = board;
    let castles = 0;
    for (let at = regions.castlesBeside(field, false) - 1; at >= 0; at--) {
      const castle = regions.found[at]!;
      const { closeChance, squares } = this.prospects.of(board, castle);
      const eagerness = regions.followers[castle] === 0 ? 0.75 : 1;
      castles += (eagerness * closeChance * 2) / (1 + squares);
    }
    return castles;
  }

  private describeHand(board: Board, seat: Seat): Holding {
    const { players, figures, goods, tables } = board;
    const hand = this.add(HAND, seat);
    const { facts, stakes } = hand;
    const seats = players.scores.length;
    const supply = players.supplies[seat]!;
    const turnsLeft = board.bag.size / seats;
    let rivalSupply = 0;
    for (let rival = 0; rival < seats; rival++) {
      if (rival !== seat && players.isPlaying(rival))
        rivalSupply = Math.max(rivalSupply, players.supplies[rival]!);
    }
    // The time that is left, whether the seat is to move, and how short of followers each side is.
    facts[0] = Math.min(2, turnsLeft / 30);
    facts[1] = 3 / (3 + turnsLeft);
    facts[2] = Number(players.seat === seat);
    facts[3] = 1 / (1 + supply);
    facts[4] = 1 / (1 + rivalSupply);
    facts[5] = 1 - 2 / seats;

    // What the followers in hand can be used for, and which other figures are there.
    facts[6] = supply / 7;
    facts[7] = Math.min(supply, turnsLeft) / 7;
    facts[8] = Number(supply === 0);
    facts[9] = Number(tables.terms.farmers);
    facts[10] = Number(board.scoresFirst);
    facts[11] = Number(players.seat === seat && players.extraTurn === 'taking');
    // Whether the seat has one more turn to come than some of the others.
    facts[12] = Number((seat - players.seat + seats) % seats < board.bag.size % seats);
    for (let figure = 0; figure < tables.traits.length; figure++) {
      if (figures.pieceUnder(seat, figure) !== NONE) continue;
      const { recallable, strength, earnsTurn } = tables.traits[figure]!;
      facts[recallable ? 13 : strength > 0 ? 14 : earnsTurn ? 15 : 16] = 1;
    }
    // The stakes: a constant, a term for the followers in hand and the time to use them, the bonus
    // for goods, and how that bonus would change if the seat or its rivals took more.
    stakes[0] = 8;
    stakes[1] = Math.sqrt(supply * Math.min(turnsLeft, 60));
    if (goods.kinds.length > 0) {
      const bonus = goods.bonusOf(seat);
      this.scores[seat]! += bonus;
      stakes[2] = bonus / 2;
      stakes[3] = (goods.bonusOf(seat, 1, 0) - bonus) / 2;
      stakes[4] = (goods.bonusOf(seat, 0, 1) - bonus) / 2;
      stakes[5] = (goods.bonusOf(seat, 0, 2) - bonus) / 2;
    }
    return hand;
  }

  private describeRegion(board: Board, head: number, hand: Holding): void {
    const { regions, tables } = board;
    const { seat } = hand;
    const feature = tables.features[head]!;
    const holding = this.add(Math.min(feature, ABBEY), seat);
    const { facts, stakes } = holding;
    const prospect = this.prospects.of(board, head);
    const own = strengthIn(regions.followers[head]!, seat);
    const rival = rivalStrengthIn(regions.followers[head]!, seat);
    const worth = this.worths[head]!;
    const hope = this.hopes[head]!;
    const tally = this.tallies[head]!;

    for (let at = 0; at < SEAT_FACTS; at++) facts[at] = hand.facts[at]!;
    // Who holds the region, and how far it is from finished.
    facts[6] = Number(own === rival);
    facts[7] = Number(own < rival);
    facts[8] = Math.min(own - 1, 3) / 2;
    facts[9] = Math.min(hope / 20, 2);
    facts[10] = prospect.squares / (3 + prospect.squares);
    if (feature === FIELD) {
      facts[11] = regions.sizes[head]! / (10 + regions.sizes[head]!);
      facts[12] = Math.min(regions.castlesBeside(head, false) / 4, 2);
      facts[13] = Number(prospect.squares === 0);
      facts[14] = Math.min(own - rival, 2) / 2;
    } else {
      facts[11] = prospect.fillChance;
      facts[12] = prospect.closeChance;
      facts[13] = prospect.scarcity;
      facts[14] = Math.min(prospect.wait, 2);
      facts[15] = Number(prospect.squares === 1);
      facts[16] = Number(tables.tallies.hasMarks(tally));
    }
    // The stakes: a constant for the figures tied up and, if the seat holds the region, its worth,
    // its gain on completion and its gain from one more tile.
    stakes[0] = 4;
    if (own >= rival) {
      const next = tables.tallies.grown(tally, 1);
      this.scores[seat]! += worth;
      stakes[1] = worth / 2;
      stakes[2] = hope - worth;
      stakes[3] = tables.tallies.worths.get(next) - worth;
    }
    if (board.figures.placed > 0) this.describeFigures(board, head, holding, own >= rival);
    this.describeMeetings(board, head, holding);
  }

  /**
   * Counts the figures' bonuses as already scored, and flags a figure such as a builder or an
   * abbot.
   */
  private describeFigures(board: Board, head: number, holding: Holding, isWinning: boolean): void {
    const { figures, regions, tables } = board;
    for (let figure = 0; figure < tables.traits.length; figure++) {
      const piece = figures.pieceUnder(holding.seat, figure);
      if (piece === NONE || regions.heads[piece] !== head) continue;
      const { strength, recallable } = tables.traits[figure]!;
      if (strength === 0 || recallable) holding.facts[17] = 1;
      if (isWinning)
        this.scores[holding.seat]! += tables.tallies.bonus(
          tables.figures[figure]!,
          this.tallies[head]!,
        );
    }
  }

  /** The most that the seat stands to win, and to lose, if one tile joins the region to another. */
  private describeMeetings(board: Board, head: number, { seat, facts, stakes }: Holding): void {
    const { followers } = board.regions;
    const { meetings, meetingCount } = this.prospects;
    for (let at = 0; at < meetingCount; at++) {
      const { one, other, chance } = meetings[at]!;
      if (one !== head && other !== head) continue;
      const joined = shareOf(followers[one]! + followers[other]!, seat);
      const change =
        (joined - shareOf(followers[one]!, seat)) * this.likelyWorth(one) +
        (joined - shareOf(followers[other]!, seat)) * this.likelyWorth(other);
      if (change === 0) continue;
      const side = change > 0 ? 0 : 1;
      facts[18 + side] = Math.max(facts[18 + side]!, chance);
      stakes[4 + side] = Math.max(stakes[4 + side]!, (chance * Math.abs(change)) / 2);
    }
  }

  private likelyWorth(head: number): number {
    return (this.worths[head]! + this.hopes[head]!) / 2;
  }

  private add(kind: number, seat: Seat): Holding {
    const holding = (this.list[this.count++] ??= {
      kind,
      seat,
      facts: new Float64Array(FACTS),
      stakes: new Float64Array(STAKES),
    });
    holding.kind = kind;
    holding.seat = seat;
    for (let at = 0; at < FACTS; at++) holding.facts[at] = 0;
    for (let at = 0; at < STAKES; at++) holding.stakes[at] = 0;
    return holding;
  }
}

/** What a region with these followers does for a seat's lead: 1 if it wins, 0 if it ties, or -1. */
function shareOf(followers: number, seat: Seat): number {
  return Math.sign(strengthIn(followers, seat) - rivalStrengthIn(followers, seat));
}
