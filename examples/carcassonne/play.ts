import { createAdministrator } from 'paddock/carcassonne';
import { startFloodFill } from './flood-fill/graph.ts';
import { Monk } from './monk.ts';

// Outside players on an outside graph, under Paddock's administrator.
const administrator = createAdministrator({ startGraph: startFloodFill, seed: 'example' });
administrator.register(new Monk());
administrator.register(new Monk());
console.table(await administrator.play());
