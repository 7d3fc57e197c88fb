import { computerAt, randomRole, type Seat, type Setup } from '@paddock/engine';

/** Whether the level makes a difference to the computer in a seat. */
export function hasLevels(setup: Pick<Setup, 'preset' | 'rules'>, seat: Seat): boolean {
  return computerAt(setup, seat) !== randomRole.id;
}
