// Made from pife_core by `python -m tools.codegen.protocol_types`. Do not edit.

/** From the first of the `rounds` to the latest, with the mean of each half. None is under `low`. */
export interface AccuracyPlot {
  values: Array<number>;
  low: number;
  rounds: number;
  earlier: number;
  later: number;
}

export interface AddressedTable {
  rules: RulesText;
  seats: Array<Player>;
  deal: number | null;
  friends: FriendsSeating | null;
}

export type Admission = "in" | "removed" | "full" | "bad-name" | "moved" | "claiming" | "claim-refused";

/** `choices` are all the legal moves, ranked, with the advised `move` first. */
export interface Advice {
  move: Move;
  choices: Array<Choice>;
}

export interface Arranged {
  groups: Array<GroupView>;
  loose: Array<CardName>;
}

/** Someone in the room, under their label. `seat` is theirs now, and `reserved` from a coming deal. */
export interface Attendee {
  id: MemberId;
  name: PlayerName;
  face: Face | null;
  seat: SeatNumber | null;
  reserved: SeatNumber | null;
  tags: Array<Tag>;
}

/** From the host to all who hold the invitation. Another follows within `nextIn` milliseconds. `before` is the last round, for anyone who has not dismissed its result. `commitment` is the hash of the secret for the next deal, and `deals` counts those so far. `heir` is to have the table next, and once the host has signed it over, `successor` is their key. `checkpoint` is the room without its secrets, and `match` the one that it would carry on. */
export interface Bulletin {
  nextIn: number;
  closed: boolean;
  host: MemberId;
  heir: MemberId | null;
  successor: PublicKey | null;
  people: Array<Person>;
  claims: Array<OpenClaim>;
  said: Array<Said>;
  wait: Wait | null;
  lobby: Lobby | null;
  now: PublicTable | null;
  before: PublicTable | null;
  finished: Array<FinishedRound>;
  commitment: Hex32;
  deals: number;
  evening: Evening;
  group: GroupNews | null;
  match: MatchSoFar | null;
  checkpoint: RoomDocument;
}

/** Until the player has a result of their `own`, they are told only how many friends are `waiting`. */
export interface CalendarDay {
  day: Day;
  own: Finish | null;
  friends: Array<Finish>;
  waiting: number;
}

/** Someone who gave no `name` is the device's owner, or else is known by their `seat`, from 1. */
export interface Candidate {
  id: PersonId;
  name: PlayerName;
  face: Face | null;
  seat: number | null;
}

export type CardName = string;

/** A seat's chance of winning after each number of moves from `since`, up to its last move so far. */
export interface Chances {
  since: number;
  chances: Array<number>;
  mistakes: Array<Fall>;
  partial: boolean;
}

export type ChannelId = string;

/** A link's place on its relays. `relays` is empty for the shipped ones. */
export interface ChannelKeys {
  id: ChannelId;
  signer: string;
  relays: Array<string>;
}

/** The last card picked was `refused` if the packs hold no more of it. A verdict needs `missing` more. */
export interface CheckedHand {
  cards: Array<CardName>;
  refused: CardName | null;
  missing: number;
  verdict: HandVerdict | null;
}

/** A move, with the distance and the unseen useful cards that it leaves, once a take has been followed by its `discard`. The `reasons` are for the coach's move, and against any other. */
export interface Choice {
  move: Move;
  discard: CardName | null;
  distance: number;
  outs: number;
  useful: Array<UsefulCard>;
  reasons: Array<Reason>;
}

export type ChosenSeats = Array<SeatChoice>;

export type Command = "start" | "to-lobby" | "stay-out" | "sit-in" | "add-bot" | "remove-bot" | "give-seat" | "displace" | "stand-in" | "remove" | "confirm-claim" | "refuse-claim" | "allow-reentry" | "refuse-reentry" | "pass-on" | "stay" | "close";

export type Connection = "online" | "connecting" | "unreachable" | "rate-limited" | "refused" | "clock";

export interface Consent {
  claim: MemberId;
  agrees: boolean;
}

export interface Contribution {
  person: MemberId;
  value: Hex32;
}

/** Who plays a seat. `bot` is None for a person. */
export interface Controller {
  name: PlayerName;
  bot: Level | null;
}

/** It is `told` if the answer's sentences rest on its count. */
export interface CountedDiscard {
  card: CardName;
  distance: number;
  outs: number;
  useful: Array<UsefulCard>;
  best: boolean;
  yours: boolean;
  told: boolean;
}

export interface CountingGroup {
  id: GroupId;
  name: string;
}

/** The person to pass the device to. Once they are `due`, their press uncovers their hand. */
export interface Cover {
  seat: SeatNumber;
  due: boolean;
}

/** `seat` is one of that round's, whose table may have been larger than today's. */
export interface Credit {
  person: MemberId;
  seat: number;
}

export interface DailyDeal {
  day: number;
  counts: boolean;
}

/** What a link to a daily deal comes to. `sender` is None unless it brought a friend's result. A day is `ahead` if it has begun only in time zones to the east. */
export interface DailyInvitation {
  state: "new" | "begun" | "played" | "ahead";
  sender: string | null;
}

/** What there is to send. The `code` goes in its link, and has the `name`. */
export interface DailyMessage {
  day: Day;
  own: Scorecard;
  expert: Scorecard;
  name: string;
  code: RivalCode;
}

/** While it is `partial`, each request judges one more of the `friends`. */
export interface DailyResult {
  day: Day;
  own: Entrant;
  friends: Array<Entrant>;
  expert: Entrant;
  partial: boolean;
}

/** Today at a glance. `run` is the days played in a row, and `friends` the results that have come. */
export interface DailyStatus {
  state: DayState;
  run: number;
  friends: number;
}

export type Day = number;

export type DayState = "new" | "begun" | "played";

export type DealVerdict = "fair" | "unfair" | "unchecked" | "numbered";

/** The card that completed the winning hand. `thrower` had discarded it, if anyone had. `outOfTurn` is for a claim by any seat but the next. */
export interface Decider {
  card: CardName;
  source: "stock" | "take" | "claim";
  thrower: SeatNumber | null;
  outOfTurn: boolean;
}

/** A decision, after `step` moves, at which the expert would have made another move. */
export interface Departure {
  step: number;
  played: Move;
  expert: Move;
  cost: number;
}

/** `played` once anyone has finished a round here. */
export interface DeviceState {
  shown: Shown | null;
  own: OwnGame | null;
  daily: DailyDeal | null;
  played: boolean;
  sharedUnderWay: boolean;
}

/** What the choices so far come to, and all that can be chosen. `tempers` go by seat. In the `options`, an idle one keeps its value. The `game` that they started from stays while they change. Of the options that matter, those `asked` are put as questions, and the `others` are folded away. The checker shows only those `forVerdict`, and the scorekeeper those `forScore`. */
export interface DraftView {
  rules: RulesView;
  options: Record<string, string>;
  game: string;
  lacksLives: boolean;
  asked: Array<string>;
  others: Array<string>;
  forVerdict: Array<string>;
  forScore: Array<string>;
  choices: Record<string, Array<string>>;
  presets: Array<string>;
  levels: Array<Level>;
  tempers: Array<Temper>;
  limits: SetupLimits;
}

export type Ending = "discard" | "draw" | "claim" | "walkover" | "void";

/** A friend has the `code` by which they can be removed. `place` is by the chance given away, from 0. */
export interface Entrant {
  name: string;
  won: boolean;
  turns: number;
  counts: boolean;
  givenAway: number;
  played: Array<PlayedTurn>;
  link: string;
  who: "you" | "friend" | "expert";
  code: RivalCode | null;
  place: number;
}

export interface Entropy {
  commitment: Hex32;
  value: Hex32;
}

/** The ledger's `lines` about the table's people and latest matches, and its standings. */
export interface Evening {
  lines: Array<LedgerLine>;
  standings: Array<StandingsRow>;
}

export type EventKind = "stock" | "take" | "discard" | "play" | "fold" | "pass" | "claim" | "reshuffle" | "win" | "void";

/** What a guest noted of one deal, to hold the host's account against. `me`, `host` and `commitment` are as they were before the deal, and the last is None if it came later. `value` is what it gave for that, and `wasHeard` whether the host owned to having it. `others` may have given values too. `wasDropped` is whether the host had put an earlier commitment aside unused. */
export interface Evidence {
  me: MemberId;
  seat: SeatNumber | null;
  commitment: Hex32 | null;
  value: Hex32 | null;
  wasHeard: boolean;
  wasDropped: boolean;
  host: MemberId;
  others: Array<MemberId>;
  glimpses: Array<Glimpse>;
  log: Array<TableEvent>;
}

/** A position to find the move in. `difficulty` is a shipped puzzle's rating. A puzzle has the cards `seen`, sorted, in place of other seats and a history. */
export interface Exercise {
  kind: "puzzle" | "mistake";
  id: ExerciseId;
  view: TableView;
  difficulty: number | null;
  seen: Array<CardName> | null;
}

export type ExerciseId = string;

export type Face = number;

export type FactKind = "wins" | "wins-with-ten" | "complete" | "twin" | "spare-end" | "spare" | "regroup" | "loose" | "loose-but-wild" | "partners" | "only-nearest" | "most-outs" | "unwanted" | "nearer" | "joins" | "wider" | "weak-step" | "no-nearer" | "stock-odds" | "stock-only" | "held" | "misses-win" | "misses-ten" | "wild-card" | "breaks" | "further" | "fewer-outs" | "leaves-nearer" | "leaves-wider" | "still-as-far" | "spends-draw" | "not-needed" | "dead" | "feeds" | "equal" | "outs-lost" | "outs-gained" | "is-nearer" | "more-outs" | "more-but-further" | "judgement" | "stock-ahead" | "safer" | "looks-ahead" | "riskier" | "outweighed" | "close-call" | "worth-playing" | "not-worth-playing" | "dealt-distance" | "wilds-held" | "no-wilds" | "rivals-in";

/** What a mistake did to the chance. `step` moves have been made once it has. */
export interface Fall {
  step: number;
  before: number;
  after: number;
}

export type Fate = "won" | "lost" | "folded" | "out" | "champion" | "void" | "none";

export type Fault = "fine" | "missed-win" | "further" | "fewer-outs" | "weaker" | "threw-wild" | "risky" | "missed-take" | "bad-take" | "should-fold" | "should-play" | "missed-ten";

/** `name` is empty for the player, and for a friend who gave none. */
export interface Finish {
  name: string;
  won: boolean;
  turns: number;
  counts: boolean;
}

/** A round, and those of its `players` who have yet to collect it for their history. */
export interface FinishedRound {
  id: RoundId;
  link: RoundLink;
  players: Array<Credit>;
}

/** Of `size` seats, the `open` ones follow the host's. `bots` starts at the first of those. */
export interface FriendsSeating {
  size: number;
  open: number;
  bots: Array<Level>;
}

/** A guest's hand after `step` moves, as the host showed it. */
export interface Glimpse {
  step: number;
  hand: Array<CardName>;
}

export interface GroupChoice {
  id: GroupId;
  name: string;
  rules: RulesText;
}

export type GroupId = string;

/** What an import adds to a group, and what there is no room for. `link` is given if it is new here. */
export interface GroupImport {
  name: PlayerName;
  matches: number;
  link: string | null;
  refusedPeople: Array<PlayerName>;
  refusedMatches: number;
}

/** The stored `groups`, which the first screen reads before Python is up. The last played in is last. */
export interface GroupIndex {
  version: number;
  groups: Array<GroupListing>;
}

export interface GroupListing {
  id: GroupId;
  name: PlayerName;
  link: LinkText;
  rules: RulesText;
}

export interface GroupName {
  id: GroupId;
  name: PlayerName;
}

/** It has `standings` only once a match has ended. Its ledger had no room for the people `refused`, or `isFull` of matches. */
export interface GroupNews {
  id: GroupId;
  refused: Array<PlayerName>;
  isFull: boolean;
  standings: Array<StandingsRow>;
}

/** `headlines` are the champions to crown, and then who leads. `doubts` counts matches to look over. */
export interface GroupPage {
  name: PlayerName;
  link: LinkText;
  rules: RulesView;
  who: Introduction;
  headlines: Array<SeasonTable>;
  last: PastMatch | null;
  doubts: number;
  allTime: SeasonTable;
  sync: SyncStatus;
}

export interface GroupSheet {
  name: PlayerName;
  link: LinkText;
  rules: RulesView;
  me: Profile | null;
  members: Array<MemberFace>;
  hidden: Array<MemberFace>;
  sync: SyncStatus;
}

/** A meld if it is `whole`, otherwise the start of one. */
export interface GroupView {
  cards: Array<CardName>;
  standsFor: Array<CardName>;
  whole: boolean;
}

/** `discards` are those with which ten cards win. */
export interface HandVerdict {
  reason: "complete-nine" | "complete-ten" | "discard" | "short" | "no-discard";
  distance: number;
  hand: Arranged;
  wilds: Array<CardName>;
  useful: Array<CardName>;
  discards: Array<CardName>;
}

/** Of the matches that two played `together`, those in which the card's member finished above or below. */
export interface HeadToHead {
  id: MemberId;
  name: PlayerName;
  face: Face | null;
  together: number;
  ahead: number;
  behind: number;
}

export type Headline = "you-champion" | "other-champion" | "you-out" | "you-won" | "you-won-cacheta" | "other-won" | "void" | "walkover";

export type Hex32 = string;

/** `unjudged` rounds are not yet in anyone's accuracy. All that follows `person` is that person's. */
export interface History {
  rounds: Array<PastEntry>;
  kept: number;
  unjudged: number;
  people: Array<KnownPerson>;
  person: PersonId;
  total: Totals;
  rows: Array<TotalsRow>;
  matches: number;
  matchesWon: number;
  unfinished: number;
  trend: Array<TrendPoint>;
  winsPlot: WinsPlot | null;
  accuracyPlot: AccuracyPlot | null;
}

/** What a file would change. It can be imported once all its `pieces`, rounds and groups, are `checked`. `rounds` are the people who would gain some, with how many. `otherOwner` is the name of the file's owner, if this device's has another. */
export interface Inspection {
  rounds: Array<KnownPerson>;
  added: Record<string, number>;
  replaced: Record<string, number>;
  groups: Array<GroupImport>;
  leftOut: Array<LeftOut>;
  otherOwner: string | null;
  pieces: number;
  checked: number;
}

/** What a person did, with whichever of these it concerns. `id` is a person's or a request's. */
export interface Intent {
  kind: IntentKind;
  name?: TypedName | null;
  face?: Face | null;
  id?: MemberId | null;
  seat?: SeatNumber | null;
  move?: MeantMove | null;
  round?: RoundId | null;
  phrase?: Phrase | null;
  command?: Command | null;
  setup?: Setup | null;
}

export type IntentKind = "sit" | "claim" | "withdraw-claim" | "agree" | "refuse" | "move" | "move-on" | "say" | "stand-in" | "back" | "reenter" | "open-table" | "resume" | "take-over" | "command" | "set-up" | "name-group" | "leave" | "leave-now" | "stay" | "close" | "wake";

/** Who this browser is in a group. While it is nobody, the `faces` to choose from, and its owner's. */
export interface Introduction {
  me: Profile | null;
  faces: Array<MemberFace>;
  ownerName: PlayerName;
  ownerFace: Face | null;
}

/** `place` is 0 unless the match is over. `rounds` are those won. */
export interface KeptFinisher {
  id: PersonId;
  name: PlayerName;
  face: Face | null;
  seat: number | null;
  place: number;
  rounds: number;
}

/** `group` is the name of the one that counts it. One that `mayOpen` can be corrected or played on. */
export interface KeptMatch {
  id: TableId;
  day: Day;
  rules: RulesView;
  group: string | null;
  rounds: number;
  isOver: boolean;
  people: Array<KeptFinisher>;
  mayOpen: boolean;
}

/** The `tally` is of the matches that no group counts. Those in it who are `nameless` cannot join one. */
export interface KeptMatches {
  tally: Array<TallyRow>;
  nameless: Array<TallyRow>;
  matches: Array<KeptMatch>;
  hasGroups: boolean;
}

export interface KeyPair {
  secret: Hex32;
  key: PublicKey;
}

/** Someone who gave no `name` is the device's owner, or else is known by their `seat`, from 1. */
export interface KnownPerson {
  id: PersonId;
  name: PlayerName;
  face: Face | null;
  seat: number | null;
  rounds: number;
}

export type LedgerLine = string;

/** A part of a file that would pass a limit. */
export interface LeftOut {
  part: "journal" | "score";
  problem: Problem;
}

/** A note for a host. To nobody, it is a hello: it asks whoever is hosting for a bulletin. */
export interface Letter {
  to: PublicKey | null;
  number: number;
  note: Note | null;
}

export type Level = "easy" | "normal" | "expert";

/** A sentence, by its code, about these people. An empty name is that of a host who gave none. */
export interface Line {
  code: string;
  names: Array<PlayerName>;
}

export type LinkText = string;

export interface ListedPerson {
  id: PersonId;
  name: PlayerName;
  face: Face | null;
  seat: number | null;
  rounds: number;
  isMe: boolean;
  hidden: boolean;
}

export type Lives = number;

/** `open` friends may sit down, and bots play the other seats. `dealing`: a match is being resumed. */
export interface Lobby {
  rules: RulesView;
  seats: Array<Player>;
  open: number;
  numbered: boolean;
  dealing: boolean;
}

export type LogKind = "won" | "won-ten" | "void" | "deals" | "moved" | "left" | "joined" | "joined-with" | "given";

/** The string `score.<kind>` words it. `count` is the `round`'s number, or else the `player`'s lives. */
export interface LogLine {
  kind: LogKind;
  player: number | null;
  after: number | null;
  count: number;
  round: RoundChoices | null;
}

export type MatchId = string;

export interface MatchList {
  matches: Array<PastMatch>;
  hasMore: boolean;
}

export type MatchOutcome = "won" | "bot-won" | "rounds" | "unfinished";

/** A person's `matches` and `rounds` won, their matches `played`, and what a match has just added. */
export interface MatchRecord {
  seat: SeatNumber;
  matches: number;
  played: number;
  rounds: number;
  newMatches: number;
  newRounds: number;
}

export interface MatchSoFar {
  id: MatchId;
  rounds: number;
}

export interface MeantClaim {
  number: number;
  person: MemberId;
}

export interface MeantMove {
  at: Moment;
  move: Move;
}

export interface MeantPhrase {
  number: number;
  phrase: Phrase;
}

export interface MemberCard {
  id: MemberId;
  name: PlayerName;
  face: Face | null;
  played: number;
  matches: number;
  rounds: number;
  percentWon: number | null;
  titles: Array<PeriodName>;
  rivals: Array<HeadToHead>;
}

/** Someone to tap. They have a `record` only where the name does not tell them from another. */
export interface MemberFace {
  id: MemberId;
  name: PlayerName;
  face: Face | null;
  record: MemberRecord | null;
}

export type MemberId = string;

export interface MemberRecord {
  matches: number;
  played: number;
  lastPlayed: Day | null;
}

/** `step` moves came before it. `turn` is the seat's own, from 1, or 0 for the choice to play or fold. */
export interface Mistake {
  step: number;
  turn: number;
  played: Choice;
  better: Choice;
  cost: number;
  reason: Fault;
  top: CardName | null;
  hand: Arranged;
  wilds: Array<CardName>;
}

export type Mode = "match" | "lesson" | "shared" | "daily" | "exercise" | "replay" | "friends";

/** A table between two moves. A change names the one that it was meant for, so nothing plays twice. */
export interface Moment {
  table: TableId;
  round: number;
  step: number;
}

export type Mood = "win" | "out" | "plain";

export type Move = string;

/** From one browser to the host: all that it wants. It names no seat: the host knows whose key it is. `person` is who it was last time. `edited`, `acted` and `reentry` are the numbers of the notes that last changed the name or face, followed a touch of the screen, and asked back into the match. `standIn` asks for a bot to take the place of whoever that wait is for. */
export interface Note {
  person: MemberId | null;
  name: TypedName;
  face: Face | null;
  edited: number;
  here: boolean;
  acted: number;
  saw: number;
  ready: RoundId;
  collected: Array<RoundId>;
  move: MeantMove | null;
  phrase: MeantPhrase | null;
  claim: MeantClaim | null;
  consent: Consent | null;
  standIn: WaitId | null;
  reentry: number | null;
  entropy: Entropy | null;
  wantsAnswer: boolean;
  leaving: boolean;
}

export type Offer = "sit" | "claim" | "move-here" | "withdraw-claim" | "start" | "add-bot" | "name-group" | "open-table" | "resume" | "take-over" | "stand-in" | "back" | "reenter" | "stay" | "pass-and-play";

export type Onward = "next" | "rematch" | "leave";

/** A new browser says that it is `person`. The host confirms, and that person agrees if they are here. */
export interface OpenClaim {
  id: MemberId;
  person: Profile;
  confirmed: boolean;
  needsConsent: boolean;
}

export type Origin = "match" | "friends" | "shared" | "continued" | "daily";

/** A bulletin to publish, each browser's part by its key, and for a successor alone the whole room. */
export interface Outgoing {
  number: number;
  term: number;
  bulletin: Bulletin;
  parts: Record<PublicKey, OwnPart>;
  handover: RoomDocument | null;
}

/** The player's own match. While it is `underWay`, a new game would lose something. */
export interface OwnGame {
  rules: RulesText;
  seats: Array<SeatChoice>;
  underWay: boolean;
}

/** From the host to one browser. `now` and `before` are the fields in which its views differ from all's. `heard` is the number of its last note. If it is `asked`, the host wants a sign of life. */
export interface OwnPart {
  admission: Admission;
  id: MemberId | null;
  heard: number;
  asked: boolean;
  now: Record<string, unknown>;
  before: Record<string, unknown> | null;
}

export interface OwnProfile {
  name: PlayerName;
  face: Face | null;
}

export type PageData = string;

/** The page needs its preferences before Python starts, so it keeps them, and says what they can be. */
export interface PagePreferences {
  current: PageData;
  defaults: PageData;
  mostSavedRules: number;
}

/** Someone in a match. With no `id` they are new to the group. What is not known is 0. */
export interface Participant {
  id: MemberId | null;
  name: PlayerName;
  face: Face | null;
  place: number;
  rounds: number;
}

/** `ended` is in seconds since 1970. `luck` is the equal share of the round, if it counted for `me`. */
export interface PastEntry {
  id: RoundId;
  ended: number;
  origin: Origin;
  repeated: boolean;
  mark: RoundMark | null;
  rules: RulesView;
  seats: Array<Player>;
  winner: SeatNumber | null;
  me: SeatNumber | null;
  luck: number | null;
}

/** `people` are best first. `by` is who entered it, and each of the names may be empty. */
export interface PastMatch {
  id: MatchId;
  day: Day;
  rules: RulesView;
  venue: Venue;
  outcome: MatchOutcome;
  people: Array<Participant>;
  by: string;
  correctedBy: string | null;
  struckBy: string | null;
  doubt: "future" | "double" | null;
}

export interface PastSeason {
  period: PeriodName;
  isYear: boolean;
  champions: Array<Profile>;
}

export type PeriodName = string;

/** With no `seat` they watch. One that is `reserved` is theirs from the next deal, or the next match. `label` is the name that is shown: a namesake's has a number. It is empty for a host who gave no name. `ready` is the last result that they dismissed. Someone who `staysOut` has asked for no seat. */
export interface Person {
  id: MemberId;
  name: PlayerName;
  face: Face | null;
  label: PlayerName;
  seat: SeatNumber | null;
  reserved: SeatNumber | null;
  waitsForMatch: boolean;
  staysOut: boolean;
  away: boolean;
  left: boolean;
  standIn: boolean;
  reentry: Reentry | null;
  ready: RoundId;
}

export type PersonId = string;

/** One of the device's people, or a group's member. Those `merged` into them can be split off again. */
export interface PersonSheet {
  name: PlayerName;
  face: Face | null;
  seat?: number | null;
  isMe: boolean;
  hidden: boolean;
  mayHide: boolean;
  others: Array<Relative>;
  merged: Array<Relative>;
}

export type Phase = "fold" | "draw" | "discard" | "claim" | "over";

export type Phrase = "one-away" | "nice" | "your-turn" | "so-close" | "oops" | "one-moment" | "thanks" | "one-more" | "clap" | "laugh" | "gasp" | "cry";

/** A seat: a person's, `open` to a friend who comes, or a bot's, which the host may be able to remove. */
export interface Place {
  person: Attendee | null;
  open: boolean;
  hasBot: boolean;
  removable: boolean;
}

export interface PlayedTurn {
  took: boolean;
  drawn: CardName;
  thrown: CardName;
  sound: boolean;
  departures: Array<Departure>;
}

/** With the `face` that a person has chosen, if any. */
export interface Player {
  name: PlayerName;
  bot: Level | null;
  face?: Face | null;
}

export type PlayerName = string;

/** A link names a daily deal, perhaps with a friend's result, or else a puzzle. */
export interface PracticeAddress {
  day: Day | null;
  rival: RivalCode | null;
  puzzle: ExerciseId | null;
}

/** `run` is the days played in a row, and `due` the mistakes that are waiting to be tried again. */
export interface PracticeOverview {
  days: Array<CalendarDay>;
  today: DayState;
  run: number;
  rating: number;
  tried: number;
  solved: number;
  due: number;
}

/** The page's state at a request. `now` is in milliseconds, on a clock that never jumps. It is `here` while it is in view, and `reading` while it shows a result that has not been put away. */
export interface Presence {
  now: number;
  connection: Connection;
  here: boolean;
  reading: boolean;
}

/** A refusal. The page words it from the string `error.<code>`. */
export interface Problem {
  code: string;
  message: string;
  values: Record<string, string | number>;
}

export interface Profile {
  id: MemberId;
  name: PlayerName;
  face: Face | null;
}

export type PublicKey = string;

/** What anyone may see. `run` is the bot moves that led here. `link` comes with the result. */
export interface PublicTable {
  view: TableView;
  run: Array<Step>;
  link: RoundLink | null;
  shuffle: Shuffle;
}

export type Question = "fold" | "claim" | "draw" | "stock-only" | "draw-again" | "discard" | "redraw" | "winning";

/** One sentence of the coach. `coach/facts.py` says what each kind claims of the other members. */
export interface Reason {
  kind: FactKind;
  card: CardName | null;
  cards: Array<CardName>;
  number: number;
  other: number;
  seat: SeatNumber | null;
}

/** A message that is proven to be its sender's, and is otherwise unchecked. A `witness` is a note `to` another host. An `older` or `newer` one is from a page of another version. */
export interface Received {
  kind: "bulletin" | "note" | "hello" | "witness" | "older" | "newer";
  sender: PublicKey;
  number: number;
  term?: number | null;
  shared?: unknown;
  own?: unknown;
  handover?: RoomDocument | null;
  note?: unknown;
  to?: PublicKey | null;
}

export type Reentry = "asked" | "agreed";

/** Someone whom a person could be merged with, or has been. They have `met` if they played each other. */
export interface Relative {
  id: PersonId;
  name: PlayerName;
  face: Face | null;
  seat?: number | null;
  rounds: number;
  met: boolean;
}

export type RelayAddress = string;

/** After `up`, and after each `SlotRead`, a relay sends what it has `stored` and then says `end`. */
export interface RelayNews {
  channel: ChannelId;
  relay: RelayAddress;
  type: "dialling" | "up" | "down" | "stored" | "end" | "live" | "refused";
  event: SlotEvent | null;
}

export interface Remark {
  name: PlayerName;
  seat: SeatNumber | null;
  phrase: Phrase;
  isOwn: boolean;
}

/** A link that is not its group's, as far as this phone knows. `left`: this phone has the `newLink`. `marked`: it has only been told that there is one. `rival`: the link claims to be the group's, and nothing shows that it is newer than `newLink`. */
export interface ReplacedLink {
  state: "left" | "marked" | "rival";
  by: string;
  group: GroupId | null;
  name: PlayerName;
  newLink: LinkText | null;
}

/** One moment of a finished round, in which nothing is secret any more. `since` is where the last move begins in the view's log, and `drawn` the card that the shown seat has just drawn from the stock. That seat can be played on from step `playFrom`. `stock` runs top to bottom. */
export interface ReplayFrame {
  view: TableView;
  steps: number;
  since: number;
  drawn: CardName | null;
  playFrom: number | null;
  hands: Array<Arranged | null>;
  stock: Array<CardName>;
}

/** An `error`, or an operation's `answer`. A change adds the `state`. `writes` are the documents to store, by key, where null removes one. `unreadable` says why any of them has just been set aside. */
export interface Reply {
  id: number | null;
  error?: Problem;
  answer?: unknown;
  state?: DeviceState;
  writes?: Record<string, string | null>;
  unreadable?: Record<string, Problem>;
}

/** What someone is waiting for this person to agree to, or refuse. */
export interface Request {
  id: MemberId;
  kind: "claim" | "consent" | "reentry";
  name: PlayerName;
}

/** `thrown` is the winner's last discard, which after a claim the table made for them. `places` is each seat's place in the match so far, from 1. Seats that tie share one. */
export interface Result {
  reason: Ending;
  winner: SeatNumber | null;
  ten: boolean;
  decider: Decider | null;
  thrown: CardName | null;
  hands: Array<ShownHand | null>;
  livesLost: Array<number>;
  champion: SeatNumber | null;
  places: Array<number>;
  fate: Fate;
  headline: Headline;
  mood: Mood;
  onward: Onward;
}

/** `twin` is who has entered what seems to be the same match, and `match` the one being corrected. */
export interface ResultForm {
  faces: Array<MemberFace>;
  twin: string | null;
  match: PastMatch | null;
}

/** The answer to a mistake that was tried again. `better` is the coach's move, if it differs. */
export interface Retried {
  right: boolean;
  best: Array<Move>;
  played: Choice;
  better: Choice | null;
}

/** What a round's seed was made from. */
export interface Reveal {
  secret: Hex32;
  contributions: Array<Contribution>;
}

/** Of `seat`, one of the `people` who were dealt in. The `mistakes` come once it is not `partial`. */
export interface ReviewProgress {
  seats: Array<Player>;
  people: Array<SeatNumber>;
  seat: SeatNumber;
  judged: number;
  decisions: number;
  mistakes: Array<Mistake>;
  partial: boolean;
}

export type RivalCode = string;

/** What the page needs to reach a room: this browser's own keys for it, and its link's parts. */
export interface RoomChannel {
  secret: Hex32;
  key: PublicKey;
  room: PublicKey;
  roomSecret: Hex32;
  relays: Array<string>;
}

export type RoomDocument = string;

/** Who is there, and what they play. `claimable` are those whom this browser may say that it is. */
export interface RoomView {
  host: PlayerName;
  rules: RulesView;
  numbered: boolean;
  seats: Array<Player>;
  places: Array<Place>;
  watchers: Array<Attendee>;
  me: Attendee | null;
  staysOut: boolean;
  claimable: Array<Profile>;
  evening: Array<StandingsRow>;
  standings: Array<StandingsRow>;
}

export interface RoundChoices {
  winner: number | null;
  folded: Array<number>;
  ten: boolean;
  void: boolean;
}

/** What the choices so far come to. What it `asks` is shown, and what `may` be can be tapped. */
export interface RoundForm {
  winner: number | null;
  folded: Array<number>;
  ten: boolean;
  void: boolean;
  dealtIn: Array<number>;
  asksFolds: boolean;
  mayFold: Array<number>;
  asksTen: boolean;
  mayHaveTen: boolean;
  mayBeVoid: boolean;
}

export type RoundId = string;

export type RoundLink = string;

export type RoundMark = "friends" | "shared" | "continued" | "daily" | "daily-practice" | "repeated";

export type RulesText = string;

/** The rules as they are in effect: the `idle` options make no difference, and are at their defaults. */
export interface RulesView {
  text: RulesText;
  preset: string;
  changed: boolean;
  options: Record<string, string>;
  idle: Array<string>;
}

export interface Said {
  number: number;
  person: MemberId;
  phrase: Phrase;
}

export type Saying = "one-away" | "nice" | "your-turn" | "so-close" | "oops" | "one-moment" | "thanks" | "one-more";

/** The state that a change was meant for, so that a double tap enters a round once. */
export interface ScoreMoment {
  game: TableId;
  revision: number;
}

/** What the set-up starts from. With no `seats` or no `rules`, the usual ones. */
export interface ScoreSetup {
  group: GroupId | null;
  seats: Array<SeatChoice> | null;
  rules: RulesText | null;
}

/** `order` is that of play. The `absent` could join, with `entryLives`: the fewest in play. */
export interface ScoreView {
  at: ScoreMoment;
  rules: RulesView;
  group: CountingGroup | null;
  players: Array<ScoredPlayer>;
  order: Array<number>;
  dealer: number;
  champion: number | null;
  rounds: number;
  log: Array<LogLine>;
  evening: Array<TallyRow>;
  absent: Array<Candidate>;
  entryLives: number;
  mostLives: number;
}

/** `givenAway` is in per cent. `link` opens its replay. */
export interface Scorecard {
  name: string;
  won: boolean;
  turns: number;
  counts: boolean;
  givenAway: number;
  played: Array<PlayedTurn>;
  link: string;
}

/** `lives` is None where the scoring has none. `justLost` are those that the last round cost. */
export interface ScoredPlayer {
  name: PlayerName;
  bot: Level | null;
  face?: Face | null;
  person?: PersonId | null;
  group?: GroupId | null;
  member?: PersonId | null;
  playing: boolean;
  lives: number | null;
  justLost: number;
  wins: number;
  place: number;
}

/** `leaders` share the first place, and are its champions once it `isOver`. Nobody leads without a win. */
export interface SeasonTable {
  group: PlayerName;
  period: PeriodName;
  isOver: boolean;
  leaders: Array<StandingsRow>;
  rows: Array<StandingsRow>;
}

export interface Seasons {
  month: SeasonTable;
  year: PeriodName;
  past: Array<PastSeason>;
}

/** A seat at one of this device's tables. Without a `person` or a `member`, the name says who it is. */
export interface SeatChoice {
  name: PlayerName;
  bot: Level | null;
  face?: Face | null;
  person?: PersonId | null;
  group?: GroupId | null;
  member?: PersonId | null;
}

/** The one seat, or none, that goes in place of the seat `at`. */
export interface SeatEdit {
  at: number;
  seats: Array<SeatChoice>;
}

export type SeatNumber = number;

/** Once a round is over, its score is counted in. `lives` is None where the scoring has none. Where seats may fold, one on its last life `mustPlay`, and a bot has a `temper`. */
export interface SeatView {
  name: PlayerName;
  bot: Level | null;
  face?: Face | null;
  cards: number;
  wins: number;
  lives: number | null;
  folds: number;
  status: Status;
  mustPlay: boolean;
  temper: Temper | null;
}

/** Who is `known` in each seat, or else whom a new name is `likely` to mean: Cida, for Tia Cida. The new name in the seat `mayBeOwner` could be the nameless owner's. */
export interface Seating {
  known: Array<Candidate | null>;
  likely: Array<SeatChoice | null>;
  offered: Array<Candidate>;
  mayBeOwner: number | null;
  fewest: number;
  most: number;
  groups: Array<GroupChoice>;
  usualRules: RulesText;
}

export type SessionPage = "lobby" | "table" | "group" | "panel";

export type SessionState = "outside" | "entering" | "guest" | "hosting" | "passing-on" | "full" | "moved" | "removed" | "closed" | "guest-outdated" | "host-outdated" | "replaced" | "left";

/** The answer to one event. The page publishes `bulletins` and `letters`, shows `view`, tells the `news` and `remarks` once, and gives the time again at `wakeAt`. A closing page cannot wait for Python, so it is handed its `farewell` beforehand. Messages from the `trusted` keys go first, and are limited apart from all others. */
export interface SessionUpdate {
  channel: RoomChannel;
  bulletins: Array<Outgoing>;
  letters: Array<Letter>;
  farewell: Letter | null;
  trusted: Array<PublicKey>;
  wakeAt: number | null;
  view: SessionView;
  news: Array<Line>;
  remarks: Array<Remark>;
}

/** All that the page shows of a table of friends. `trouble` keeps the whole table from this device. `wait` is whom or what the table waits for, and `ahead` how it has gone on behind an older result. The page plays `before` and `now` at its own pace, and shows no result that this person is `ready` after. `notices` stand for as long as they are listed. `leaving` is what must be asked before they go. */
export interface SessionView {
  state: SessionState;
  page: SessionPage;
  link: string;
  group: GroupName | null;
  profile: OwnProfile;
  room: RoomView | null;
  setup: Setup | null;
  before: PublicTable | null;
  now: PublicTable | null;
  ready: RoundId;
  kept: Array<RoundId>;
  verdicts: Record<RoundId, DealVerdict>;
  isSending: boolean;
  isNudged: boolean;
  isIdle: boolean;
  trouble: Line | null;
  wait: Line | null;
  ahead: Line | null;
  offers: Array<Offer>;
  phrases: Array<Phrase>;
  requests: Array<Request>;
  notices: Array<Line>;
  leaving: "pass-on" | "alone" | "seated" | null;
}

/** The table has `size` seats, or more if more friends sit down, of whom `open` may do so unasked. `bots` is the level for each seat after the first, used over again if it is short. Unless the host `choseSize`, a group's table has as many seats as people. */
export interface Setup {
  rules: RulesText;
  deal: number | null;
  size: number;
  open: number;
  bots: Array<Level>;
  choseSize: boolean | null;
}

export interface SetupLimits {
  fewestSeats: number;
  mostSeats: number;
  lives: number;
  name: number;
}

/** The stored `tables`, which the first screen reads before Python is up. The latest is first. */
export interface Shortcuts {
  name: PlayerName;
  face: Face | null;
  tables: Array<TableShortcut>;
}

/** The table on the screen. It is `passed` between several people, or stays with one. */
export interface Shown {
  view: TableView;
  cover: Cover | null;
  passed: boolean;
}

export interface ShownHand {
  groups: Array<GroupView>;
  loose: Array<CardName>;
  distance: number;
}

/** A round is shuffled from a deal's number, which stays with the host, or as `commitment` promised. */
export interface Shuffle {
  numbered: boolean;
  commitment: Hex32 | null;
  reveal: Reveal | null;
}

/** A stored event, decrypted. `name` is its `d` tag, and `date` is in seconds. */
export interface SlotEvent {
  id: string;
  name: string;
  date: number;
  text: string;
}

/** Asks for what is dated `until` or earlier, or else for everything afresh. */
export interface SlotRead {
  channel: ChannelId;
  relay: RelayAddress;
  until: number | null;
}

export interface SlotWrite {
  channel: ChannelId;
  relay: RelayAddress;
  name: string;
  date: number;
  text: string;
}

/** The answer to a puzzle. `counts` has every discard, best first, and `kept` is what the best leaves. `compared` is the discard to set beside it: the player's, or the runner-up if that was right. `rating` has just moved by `gain`. */
export interface Solution {
  right: boolean;
  best: Array<Move>;
  counts: Array<CountedDiscard>;
  kept: Arranged;
  compared: CountedDiscard | null;
  rating: number;
  gain: number;
}

/** `matches` and `rounds` were won. The last three are what one match added, where one is asked about. */
export interface StandingsRow {
  id: MemberId;
  name: PlayerName;
  face: Face | null;
  place: number;
  matches: number;
  rounds: number;
  played: number;
  newMatches: number;
  newRounds: number;
  placeBefore: number;
}

export type Status = "playing" | "folded" | "out";

/** The table after one move of a run, without its log: that is the first `logged` events of the last. */
export interface Step {
  view: TableView;
  logged: number;
}

/** A write that the browser refused, while it held `base`. A null `text` removes the key. */
export interface StrayWrite {
  key: string;
  text: string | null;
  base: string | null;
}

/** The page keeps just these `channels` open, and comes back in `wakeIn` milliseconds at the latest. */
export interface SyncOrders {
  channels: Array<ChannelKeys>;
  reads: Array<SlotRead>;
  writes: Array<SlotWrite>;
  wakeIn: number | null;
  statusChanged: boolean;
}

export type SyncState = "checking" | "shared" | "local";

/** `settled`: the first read is over, or has failed. `reached`: some relay was read to its end. `unsent`: this phone has changes that no relay is known to hold. `replacedBy` is a name, perhaps empty. */
export interface SyncStatus {
  state: SyncState;
  settled: boolean;
  reached: boolean;
  unsent: boolean;
  replacedBy: string | null;
}

export interface TableEvent {
  kind: EventKind;
  seat: SeatNumber;
  card: CardName | null;
}

export type TableId = string;

/** A table to go back to, until these times. Its `host` is None if that is this browser. */
export interface TableShortcut {
  link: string;
  host: PlayerName | null;
  onUntil: number;
  unfinishedUntil: number;
}

/** The table as seat `me` sees it, or with None as someone standing by. `legal` is empty unless `me` is due. `winning` are those of its moves that win at once, and `taught` is the one that a lesson asks for. `ranking` is the seats, best first. `discards` runs bottom to top. With `onlyBots`, no person is left in the round or, once that is over, in the match. */
export interface TableView {
  at: Moment;
  roundId: RoundId;
  mode: Mode;
  rules: RulesView;
  phase: Phase;
  turn: SeatNumber;
  dealer: SeatNumber;
  seats: Array<SeatView>;
  ranking: Array<SeatNumber>;
  stock: number;
  discards: Array<CardName>;
  turned: CardName | null;
  wilds: Array<CardName>;
  log: Array<TableEvent>;
  me: SeatNumber | null;
  hand: Array<CardName>;
  arranged: Arranged | null;
  drawn: CardName | null;
  legal: Array<Move>;
  question: Question | null;
  winning: Array<Move>;
  taught: Move | null;
  onlyBots: boolean;
  result: Result | null;
}

export type Tag = "you" | "host" | "watching" | "next-round" | "next-match" | "left" | "away" | "stand-in" | "returning";

/** `matches` and `rounds` are those won. */
export interface TallyRow {
  id: PersonId;
  name: PlayerName;
  face: Face | null;
  seat: number | null;
  place: number;
  matches: number;
  played: number;
  rounds: number;
  newMatches: number;
  newRounds: number;
}

export type Temper = "careful" | "steady" | "bold";

/** `now` is in milliseconds. `online` is whether any relay works. */
export interface Time {
  now: number;
  today: Day;
  online: boolean;
}

export interface Totals {
  rounds: number;
  wins: number;
  luck: number;
  streak: number;
  bestStreak: number;
  quickest: number;
  decisions: number;
  mistakes: number;
}

export interface TotalsRow {
  rounds: number;
  wins: number;
  luck: number;
  streak: number;
  bestStreak: number;
  quickest: number;
  decisions: number;
  mistakes: number;
  rules: RulesView;
  opponents: string;
}

export interface TrendPoint {
  rounds: number;
  accuracy: number;
}

export type TypedName = string;

export type TypedText = string;

/** The day whose cards a round would give away. It is `ahead` if it has not begun here. */
export interface Unplayed {
  day: Day;
  ahead: boolean;
}

export interface UsefulCard {
  card: CardName;
  unseen: number;
}

export type Venue = "apart" | "device" | "cards" | "paper";

/** The table has waited for these `people` for `lasted` milliseconds: to move, or to agree to a deal. */
export interface Wait {
  id: WaitId;
  people: Array<MemberId>;
  lasted: number;
}

export type WaitId = string;

export type Where = "cards" | "device";

/** The `wins` so far and `luck`'s share, from 0 before the first round. Neither passes `top`. */
export interface WinsPlot {
  wins: Array<number>;
  luck: Array<number>;
  top: number;
}

export interface _Intent {
  kind: IntentKind;
}

export interface _Received {
  kind: "bulletin" | "note" | "hello" | "witness" | "older" | "newer";
  sender: PublicKey;
  number: number;
}

export interface Questions {
  "address": { args: { rules?: TypedText | null; seats?: TypedText | null; bots?: TypedText | null; deal?: TypedText | null; friends?: TypedText | null }; answer: AddressedTable };
  "chances": { args: { round?: RoundId | null; link?: string | null; seat: SeatNumber }; answer: Chances };
  "check": { args: { rules: RulesText; turned?: CardName | null; cards: Array<CardName> }; answer: CheckedHand };
  "daily-result": { args: Record<string, never>; answer: DailyResult };
  "daily-status": { args: { today: Day }; answer: DailyStatus };
  "daily-unplayed": { args: { link: string }; answer: Unplayed | null };
  "draft": { args: { start: RulesText; changes: Record<string, TypedText>; call?: "auto" | "asked" | null }; answer: DraftView };
  "export": { args: { page: PageData }; answer: string };
  "group-doubts": { args: { id: GroupId }; answer: MatchList };
  "group-matches": { args: { id: GroupId; most: number }; answer: MatchList };
  "group-member": { args: { id: GroupId; person: MemberId }; answer: MemberCard };
  "group-namesakes": { args: { id: GroupId; name: PlayerName }; answer: Array<MemberFace> };
  "group-page": { args: { id: GroupId }; answer: GroupPage };
  "group-person": { args: { id: GroupId; person: MemberId }; answer: PersonSheet };
  "group-recognise": { args: { id: GroupId; people: Array<Participant> }; answer: Array<Participant> };
  "group-replaced-link": { args: { link: LinkText }; answer: ReplacedLink };
  "group-result-form": { args: { id: GroupId; match?: MatchId | null; day?: Day | null; people: Array<Participant> }; answer: ResultForm };
  "group-season": { args: { id: GroupId; period: PeriodName }; answer: SeasonTable };
  "group-seasons": { args: { id: GroupId }; answer: Seasons };
  "group-sheet": { args: { id: GroupId }; answer: GroupSheet };
  "group-who": { args: { id: GroupId }; answer: Introduction };
  "groups": { args: Record<string, never>; answer: Array<GroupListing> };
  "hint": { args: { at: Moment; seat: SeatNumber }; answer: Advice };
  "history": { args: { person?: PersonId | null }; answer: History };
  "link": { args: { round: RoundId }; answer: string };
  "match-records": { args: { round: RoundId }; answer: Array<MatchRecord> };
  "mistake": { args: { id?: ExerciseId | null; today: Day }; answer: Exercise | null };
  "needs-familiar-game": { args: Record<string, never>; answer: boolean };
  "people": { args: Record<string, never>; answer: Array<ListedPerson> };
  "person": { args: { person: PersonId }; answer: PersonSheet };
  "practice": { args: { today: Day }; answer: PracticeOverview };
  "practice-address": { args: { query: TypedText }; answer: PracticeAddress };
  "puzzle": { args: { id?: ExerciseId | null; after?: ExerciseId | null }; answer: Exercise };
  "replay": { args: { round?: RoundId | null; link?: string | null; step: number; seat?: SeatNumber | null }; answer: ReplayFrame };
  "score": { args: Record<string, never>; answer: ScoreView | null };
  "score-form": { args: { entry?: number | null; chosen: RoundChoices }; answer: RoundForm };
  "score-matches": { args: Record<string, never>; answer: KeptMatches };
  "score-setup": { args: { group?: GroupId | null }; answer: ScoreSetup };
  "seat-toggle": { args: { where: Where; group?: GroupId | null; seats: ChosenSeats; person: PersonId }; answer: SeatEdit };
  "seating": { args: { where: Where; group?: GroupId | null; seats: ChosenSeats }; answer: Seating };
}

export interface Updates {
  "daily-code": { args: { name?: PlayerName | null }; answer: DailyMessage };
  "daily-link": { args: { day: Day; today: Day; rival?: RivalCode | null }; answer: DailyInvitation };
  "daily-remove": { args: { day: Day; rival: RivalCode }; answer: null };
  "delete-set-aside": { args: { key: string }; answer: null };
  "group-change-link": { args: { id: GroupId }; answer: LinkText };
  "group-choose-rules": { args: { id: GroupId; rules: RulesText }; answer: null };
  "group-claim": { args: { id: GroupId; person?: MemberId | null; name: PlayerName; face?: Face | null }; answer: null };
  "group-describe": { args: { id: GroupId; person: MemberId; name: PlayerName; face?: Face | null }; answer: null };
  "group-disclaim": { args: { id: GroupId }; answer: null };
  "group-forget": { args: { id: GroupId }; answer: null };
  "group-found": { args: { name: PlayerName; rules: RulesText; relays: Array<RelayAddress> }; answer: LinkText };
  "group-hide": { args: { id: GroupId; person: MemberId; hidden: boolean }; answer: null };
  "group-keep-both": { args: { id: GroupId; match: MatchId }; answer: null };
  "group-merge": { args: { id: GroupId; person: MemberId; into: MemberId }; answer: null };
  "group-rename": { args: { id: GroupId; name: PlayerName }; answer: null };
  "group-split": { args: { id: GroupId; person: MemberId }; answer: null };
  "group-strike": { args: { id: GroupId; match: MatchId; struck: boolean }; answer: null };
  "group-use-link": { args: { id: GroupId; link: LinkText }; answer: LinkText };
  "group-write-result": { args: { id: GroupId; match?: MatchId | null; game: string; rules?: RulesText | null; day: Day; people: Array<Participant> }; answer: null };
  "hide-person": { args: { person: PersonId; hidden: boolean }; answer: null };
  "inspect": { args: { file?: string | null; page: PagePreferences }; answer: Inspection };
  "judge": { args: Record<string, never>; answer: number };
  "review": { args: { round?: RoundId | null; link?: string | null; seat?: SeatNumber | null }; answer: ReviewProgress };
  "score-adjust": { args: { at: ScoreMoment; player: number; lives?: Lives | null; after?: number | null; deals?: boolean | null }; answer: ScoreView };
  "score-again": { args: { at: ScoreMoment }; answer: ScoreView };
  "score-join": { args: { at: ScoreMoment; player: SeatChoice; tapped?: PersonId | null; lives: Lives; after?: number | null }; answer: ScoreView };
  "score-open": { args: { game: TableId }; answer: ScoreView };
  "score-remove": { args: { at: ScoreMoment; entry: number; drop?: boolean | null }; answer: ScoreView };
  "score-resume": { args: { group?: GroupId | null; rules?: RulesText | null }; answer: ScoreView | null };
  "score-round": { args: { at: ScoreMoment; entry?: number | null; winner?: number | null; folded: Array<number>; ten: boolean; drop?: boolean | null }; answer: ScoreView };
  "score-start": { args: { rules: RulesText; players: Array<SeatChoice>; group?: GroupId | null }; answer: ScoreView };
  "seat-members": { args: { group: GroupId; seats: Array<SeatChoice> }; answer: Array<SeatChoice> };
  "session-act": { args: { presence: Presence; intent: Intent }; answer: SessionUpdate };
  "session-enter": { args: { presence: Presence; link: TypedText; keys: KeyPair }; answer: SessionUpdate };
  "session-hear": { args: { presence: Presence; message: Received }; answer: SessionUpdate };
  "session-open": { args: { presence: Presence; setup: Setup; relays: Array<string>; keys: KeyPair }; answer: SessionUpdate };
  "session-tick": { args: { presence: Presence }; answer: SessionUpdate };
  "solve-mistake": { args: { id: ExerciseId; move: Move; today: Day }; answer: Retried };
  "solve-puzzle": { args: { id: ExerciseId; move: Move }; answer: Solution };
  "sync": { args: { watched: Array<string>; news: Array<RelayNews>; now: number; date: number }; answer: SyncOrders };
  "unfinished-table": { args: Record<string, never>; answer: string | null };
}

export interface Changes {
  "act": { args: { at: Moment; seat: SeatNumber; move: Move }; answer: null };
  "cover": { args: Record<string, never>; answer: null };
  "daily": { args: { day: Day; today: Day }; answer: null };
  "daily-again": { args: Record<string, never>; answer: null };
  "edit-person": { args: { person: PersonId; name: PlayerName; face?: Face | null }; answer: null };
  "import": { args: { page: PagePreferences; setAside?: string | null }; answer: null };
  "leave": { args: { table: TableId }; answer: null };
  "lesson": { args: { at?: Moment | null }; answer: null };
  "merge-people": { args: { person: PersonId; into: PersonId }; answer: null };
  "name-owner": { args: { name: PlayerName; face?: Face | null }; answer: SeatChoice };
  "new": { args: { rules?: RulesText | null; seats: Array<SeatChoice>; deal?: number | null }; answer: null };
  "next": { args: { at: Moment }; answer: null };
  "open": { args: { documents?: Record<string, string> | null; strays?: Array<StrayWrite> | null }; answer: null };
  "same-deal": { args: { round?: RoundId | null; link?: string | null; step?: number | null; seat?: SeatNumber | null }; answer: null };
  "score-name-tally": { args: { name: PlayerName; names: Record<PersonId, PlayerName>; relays: Array<string> }; answer: string };
  "split-person": { args: { person: PersonId }; answer: null };
  "step": { args: { at: Moment }; answer: null };
  "uncover": { args: { at: Moment; seat: SeatNumber }; answer: null };
}
