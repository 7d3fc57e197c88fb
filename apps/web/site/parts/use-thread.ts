import { useEffect, useState } from 'react';
import { Thread } from '../host/thread.ts';

/** A worker for as long as the component is shown. It starts only once it is called. */
export function useThread(): Thread {
  const [thread] = useState(() => new Thread());
  useEffect(() => () => thread.end(), [thread]);
  return thread;
}
