# All that sandgauge needs. Apply it in the namespace that its pods are to run in.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: sandgauge
rules:
  - apiGroups: [""]
    resources: [pods]
    verbs: [create, get, delete]
  - apiGroups: [""]
    resources: [pods/exec]
    verbs: [create]
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [create, delete]
  # Only to say why a pod does not start.
  - apiGroups: [""]
    resources: [events]
    verbs: [list]
