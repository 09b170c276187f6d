import { changePassword, listConnections, testConnection } from '@regulars/domain/contract';
import { ProfileScreen, type ProfileScreenProps } from '@regulars/ui/owner';
import type { ReactNode } from 'react';
import { api } from '../../api/api';
import { submit } from '../../api/submit';
import { useQuery } from '../../api/use-query';
import { useServer } from '../../api/use-server';
import { useMe } from '../../auth/use-me';
import { useNow } from '../../hooks/use-now';
import { useManualRefresh } from './use-manual-refresh';

const PASSWORD_FIELDS = { fields: ['currentPassword', 'newPassword'] } as const;

export function ProfilePage(): ReactNode {
  const { isRegulars } = useServer();
  const me = useMe();
  const connections = useQuery(listConnections, isRegulars ? {} : null);

  const additions: Partial<ProfileScreenProps> = {
    onChangePassword: (body) =>
      submit(() => api.call(changePassword, { body }), {
        routes: PASSWORD_FIELDS,
      }),
    connections: {
      connections: connections.state,
      onTest: (service) =>
        submit(() => api.call(testConnection, { params: { service } }).then(connections.refresh)),
    },
  };

  return (
    <ProfileScreen
      {...(isRegulars && additions)}
      me={me.state}
      now={useNow()}
      onRetry={useManualRefresh(me, connections).onRefresh}
    />
  );
}
