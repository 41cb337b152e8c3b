schema:
  - ../schema/*.graphql
exec:
  layout: follow-schema
  dir: internal/generated
  package: generated
model:
  filename: internal/model/generated.go
  package: model
# Resolvers are written by hand, against the generated interfaces.
autobind:
  - usher.example/usher/graph/internal/model
omit_complexity: true
omit_root_models: true
omit_enum_json_marshalers: true
omit_gqlgen_version_in_file_notice: true
skip_mod_tidy: true
skip_validation: true
directives:
  allow:
    skip_runtime: true
models:
  Time: { model: usher.example/usher/graph/internal/model.Time }
  Date: { model: usher.example/usher/graph/internal/model.Date }
  Decimal: { model: usher.example/usher/graph/internal/model.Decimal }
  EventSettings: { model: usher.example/usher/internal/event.Settings }
  EventSettingsInput: { model: "map[string]interface{}" }
  Period: { model: usher.example/usher/internal/payment.Period }
  Arrivals: { model: usher.example/usher/internal/door.Arrivals }
  ArrivalCount: { model: usher.example/usher/internal/door.ArrivalCount }
  Outline: { model: usher.example/usher/internal/event.Outline }
  OutlineInput: { model: usher.example/usher/internal/event.Outline }
  SceneryInput: { model: usher.example/usher/internal/event.Scenery }
  Shape: { model: usher.example/usher/internal/event.Shape }
  Scenery: { model: usher.example/usher/internal/event.Scenery }
  SceneryKind: { model: usher.example/usher/internal/event.SceneryKind }
  SeatGroupKind: { model: usher.example/usher/internal/event.GroupKind }
  ErrorCode: { model: usher.example/usher/internal/refusal.Code }
