import { useServices, useTask } from '@paddock/client/hooks';
import { InputError } from '@paddock/engine';
import { Busy, Page, Problem, type Route } from '@paddock/web-kit';
import { createElement, type ReactElement } from 'react';
import { NO_SUCH_SAVE } from '../storage/files.ts';
import { boardOf } from './boards.ts';

/** The review that a saved game's family gives it. */
export default function ReviewScreen({ subject: id }: Route): ReactElement {
  const { saves, scenes } = useServices();
  const { value, problem } = useTask(id, async () => {
    const save = await saves.find(id);
    if (!save) throw new InputError(NO_SUCH_SAVE);
    const scene = await scenes.ofSave(save);
    const { Review } = boardOf(scene);
    if (!Review) throw new InputError(`There is no review for ${scene.name}.`);
    if (save.sitting.status !== 'finished')
      throw new InputError('The coach reviews a game once it is finished.');
    return createElement(Review, { scene, save });
  });
  return (
    value ?? (
      <Page title="Review">{problem ? <Problem>{problem}</Problem> : <Busy>Loading</Busy>}</Page>
    )
  );
}
