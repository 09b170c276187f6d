import {
  changePassword,
  getSettings,
  listConnections,
  listDevices,
  revokeDevice,
  testConnection,
  updateSettings,
} from '@regulars/domain/contract';
import { programSettingsSchema } from '@regulars/domain/stores';
import { ProfileScreen, type ProfileScreenProps } from '@regulars/ui/owner';
import { useState, type ReactNode } from 'react';
import { api } from '../../api/api';
import { submit } from '../../api/submit';
import { useQuery, useWholeList } from '../../api/use-query';
import { useServer } from '../../api/use-server';
import { LeaveGuard } from '../../app/LeaveGuard';
import { useMe } from '../../auth/use-me';
import { useNow } from '../../hooks/use-now';
import { useManualRefresh } from './use-manual-refresh';

const SETTINGS_FIELDS = { fields: Object.keys(programSettingsSchema.shape) };
const PASSWORD_FIELDS = { fields: ['currentPassword', 'newPassword'] } as const;

export function ProfilePage(): ReactNode {
  const { isRegulars } = useServer();
  const me = useMe();
  const settings = useQuery(getSettings, isRegulars ? {} : null);
  const devices = useWholeList(listDevices, isRegulars ? {} : null);
  const connections = useQuery(listConnections, isRegulars ? {} : null);

  const [isDirty, setIsDirty] = useState(false);
  const additions: Partial<ProfileScreenProps> = {
    onChangePassword: (body) =>
      submit(() => api.call(changePassword, { body }).then(devices.refresh), {
        routes: PASSWORD_FIELDS,
      }),
    program: {
      value: settings.state,
      onDirtyChange: setIsDirty,
      onSave: (body) =>
        submit(() => api.call(updateSettings, { body }).then(settings.refresh), {
          routes: SETTINGS_FIELDS,
        }),
    },
    connections: {
      connections: connections.state,
      onTest: (service) =>
        submit(() => api.call(testConnection, { params: { service } }).then(connections.refresh)),
    },
    devices: {
      value: devices.state,
      onRevoke: (id) =>
        submit(() => api.call(revokeDevice, { params: { id } }).finally(() => devices.refresh())),
    },
  };

  return (
    <>
      <ProfileScreen
        {...(isRegulars && additions)}
        me={me.state}
        now={useNow()}
        onRetry={useManualRefresh(me, settings, connections, devices).onRefresh}
      />
      {isDirty && <LeaveGuard />}
    </>
  );
}
