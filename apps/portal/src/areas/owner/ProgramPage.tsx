import { getSettings, updateSettings } from '@regulars/domain/contract';
import { programSettingsSchema } from '@regulars/domain/stores';
import { ProgramScreen } from '@regulars/ui/owner';
import { useState, type ReactNode } from 'react';
import { api } from '../../api/api';
import { joinLoadables } from '../../api/join-loadables';
import { submit } from '../../api/submit';
import { useQuery } from '../../api/use-query';
import { LeaveGuard } from '../../app/LeaveGuard';
import { useMe } from '../../auth/use-me';
import { useNow } from '../../hooks/use-now';
import { useManualRefresh } from './use-manual-refresh';

const routes = { fields: Object.keys(programSettingsSchema.shape) };

export function ProgramPage(): ReactNode {
  const me = useMe();
  const settings = useQuery(getSettings, {});
  const [isDirty, setIsDirty] = useState(false);

  return (
    <>
      <ProgramScreen
        settings={joinLoadables(settings.state, me.state, (rules) => rules)}
        storeName={me.data?.store.name ?? ''}
        locationCount={me.data?.locationCount}
        now={useNow()}
        onDirtyChange={setIsDirty}
        onSave={(body) =>
          submit(() => api.call(updateSettings, { body }).then(settings.refresh), { routes })
        }
        onRetry={useManualRefresh(me, settings).onRefresh}
      />
      {isDirty && <LeaveGuard />}
    </>
  );
}
