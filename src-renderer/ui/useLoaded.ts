import { useEffect, useState } from 'react';
import { reportError } from '../state/notices';

/** A module that the first view does not wait for. `lazy` would keep it waiting 300 ms more. */
export function useLoaded<Module>(load: () => Promise<Module>, isNeeded: boolean): Module | undefined {
  const [loaded, setLoaded] = useState<Module>();
  useEffect(() => {
    if (isNeeded) load().then(setLoaded, reportError);
  }, [load, isNeeded]);
  return loaded;
}
