(* Has WP prove one function or one lemma, and says what did not prove. *)

open Cil_types
module Wpo = Wp.Wpo

let one_line pp x = Str.global_replace (Str.regexp "[ \n]+") " " (Format.asprintf "%a" pp x)

(* Frama-C puts \old around each parameter in a postcondition. *)
let as_written p =
  let parameter t =
    match t.term_node with
    | Tat (({ term_node = TLval (TVar { lv_origin = Some v; _ }, TNoOffset); _ } as x), _)
      when v.vformal ->
        Some x
    | _ -> None
  in
  Formula.replace parameter (Lifetimes.plain p)

let brief p =
  match p.pred_name with
  | name :: _ -> name
  | [] ->
      let text = one_line Printer.pp_predicate (as_written p) in
      if String.length text <= 70 then text else String.sub text 0 67 ^ "..."

let rec claim : Property.t -> predicate option = function
  | IPPredicate { ip_pred; _ } -> Some (Formula.statement ip_pred)
  | IPLemma { il_pred; _ } -> Some il_pred.tp_statement
  | IPCodeAnnot { ica_ca = { annot_content = AAssert (_, p) | AInvariant (_, _, p); _ }; _ } ->
      Some p.tp_statement
  | IPPropertyInstance { ii_ip; _ } -> claim ii_ip
  | _ -> None

(* A property as its author would call it. *)
let rec clause (property : Property.t) =
  let with_claim keyword = keyword ^ " " ^ brief (Option.get (claim property)) in
  match property with
  | IPPredicate { ip_kind = PKEnsures (_, Exits); _ } -> with_claim "exits"
  | IPPredicate { ip_kind = PKEnsures _; _ } -> with_claim "ensures"
  | IPPredicate { ip_kind = PKTerminates; _ } ->
      with_claim "terminates"
      ^ ": each loop needs a `loop variant`, and a recursive function `decreases`"
  | IPPredicate _ -> with_claim "requires"
  | IPLemma { il_name; _ } -> "lemma " ^ il_name
  | IPPropertyInstance { ii_ip; _ } -> (
      match (Property.get_kf ii_ip, claim ii_ip) with
      | Some kf, Some p ->
          Printf.sprintf "precondition of %s %s"
            (Option.value (Untyped.original kf) ~default:(Code.name kf))
            (brief p)
      | _ -> clause ii_ip)
  | IPCodeAnnot { ica_ca; _ } -> (
      match (Alarms.find ica_ca, ica_ca.annot_content) with
      | Some alarm, AAssert (_, p) ->
          Alarms.get_name alarm ^ " " ^ brief { p.tp_statement with pred_name = [] }
      | _, AAssert (_, { tp_kind = Check; _ }) -> with_claim "check"
      | _, AAssert _ -> with_claim "assert"
      | _, AInvariant _ -> with_claim "loop invariant"
      | _ -> one_line Printer.pp_code_annotation ica_ca)
  | IPAssigns { ias_kinstr; _ } -> if ias_kinstr = Kglobal then "assigns" else "loop assigns"
  | IPDecrease { id_kinstr; id_variant = t, _; _ } ->
      (if id_kinstr = Kglobal then "decreases " else "loop variant ") ^ one_line Printer.pp_term t
  | IPComplete _ -> "complete behaviors"
  | IPDisjoint _ -> "disjoint behaviors"
  | _ -> one_line Description.pp_property property

let property vc = Wpo.get_property vc
let is_search vc = Option.fold ~none:false ~some:Contradictions.is_search (claim (property vc))
let is_smoke vc = Wpo.is_smoke_test vc

let result vc =
  let by_prover (prover, result) = if prover = Wp.VCS.Qed then None else Some result in
  Option.value (List.find_map by_prover (Wpo.get_results vc)) ~default:Wp.VCS.no_result

(* The goals that WP has made in this process. *)
let made () =
  let all = ref [] in
  Wpo.iter_on_goals (fun vc -> all := vc :: !all);
  List.rev !all

let of_function kf = ignore (Wp.VC.generate_kf kf); made ()
let of_property property = ignore (Wp.VC.generate_ip property); made ()

let prover () = Option.get (Wp.VCS.parse_prover "holdfast")

let ask_the_prover vcs =
  let start vc =
    let steps = if is_search vc || is_smoke vc then Some Request.search_steps else None in
    Wp.Prover.spawn vc ~delayed:true
      ~config:{ Wp.VCS.default with stepout = steps }
      [ (Wp.VCS.Batch, prover ()) ]
  in
  List.iter start vcs;
  Task.launch (Wp.ProverTask.server ())

(* Writing a goal out takes longer than proving it, so a second process takes every other one. That
   does not depend on the number of cores, because a goal's steps depend a little on those
   before. *)
let prove vcs =
  let left = List.filter (fun vc -> not (Wpo.resolve vc)) vcs in
  let ours, theirs =
    (List.filteri (fun i _ -> i mod 2 = 0) left, List.filteri (fun i _ -> i mod 2 = 1) left)
  in
  if List.length left < 6 then ask_the_prover left
  else
    let answers, report = Unix.pipe ~cloexec:true () in
    let child =
      Process.start (fun () ->
          ask_the_prover theirs;
          output_value (Unix.out_channel_of_descr report) (List.map result theirs))
    in
    Unix.close report;
    ask_the_prover ours;
    let results : Wp.VCS.result list = input_value (Unix.in_channel_of_descr answers) in
    ignore (Unix.waitpid [] child);
    List.iter2 (fun vc -> Wpo.set_result vc (prover ())) theirs results

let reason vc =
  match (result vc).verdict with
  | Stepout -> "the step limit was reached"
  | Timeout -> "stopped by the backstop, not by the step limit"
  | Unknown | Invalid -> "the prover gave up"
  | _ -> "died: " ^ (result vc).prover_errmsg

(* A goal of an assigns clause is about one statement. *)
let writer vc =
  match (property vc, vc.Wpo.po_formula) with
  | IPAssigns _, GoalAnnot { effect = Some (stmt, _); _ } -> Some stmt
  | _ -> None

(* The kind of clause that a goal comes from, as running.ml names it, and that clause's place. *)
let rec subject (property : Property.t) =
  let of_claim kind = (kind, (Option.get (claim property)).pred_loc) in
  match property with
  | IPPredicate { ip_kind = PKEnsures (_, Normal); _ } -> of_claim "ensures"
  | IPPredicate { ip_kind = PKRequires _; _ } -> of_claim "requires"
  | IPPredicate { ip_kind = PKTerminates; ip_kf; _ } -> ("terminates", Code.place ip_kf)
  | IPPropertyInstance { ii_ip; _ } -> subject ii_ip
  | IPLemma { il_loc; _ } -> ("lemma", il_loc)
  | IPAssigns { ias_kinstr; _ } ->
      ((if ias_kinstr = Kglobal then "assigns" else "loop assigns"), Property.location property)
  | IPDecrease { id_kinstr; id_variant = t, _; _ } ->
      ((if id_kinstr = Kglobal then "decreases" else "variant"), t.term_loc)
  | IPComplete { ic_kf; _ } -> ("complete", Code.place ic_kf)
  | IPDisjoint { ic_kf; _ } -> ("disjoint", Code.place ic_kf)
  | IPCodeAnnot { ica_ca; _ } -> (
      match (Alarms.find ica_ca, ica_ca.annot_content, claim property) with
      | Some alarm, _, _ -> of_claim (Alarms.get_name alarm)
      | _, AInvariant _, _ -> of_claim "invariant"
      | _, _, Some p -> of_claim (if Insert.explanation p = None then "assert" else "inserted")
      | _ -> ("other", Property.location property))
  | _ -> ("other", Property.location property)

(* Which of a pair of goals it is. *)
let half vc =
  let alarm = match property vc with IPCodeAnnot { ica_ca; _ } -> Alarms.find ica_ca | _ -> None in
  match alarm with
  | Some (Overflow (_, _, _, bound) | Float_to_int (_, _, bound)) ->
      if bound = Upper_bound then "upper" else "lower"
  | Some (Index_out_of_bound (_, None) | Invalid_shift (_, None)) -> "lower"
  | Some (Index_out_of_bound _ | Invalid_shift _) -> "upper"
  | _ ->
      let is_named word = Code.contains word (Wpo.get_gid vc) in
      Option.value (List.find_opt is_named [ "established"; "preserved" ]) ~default:""

let report ~within ~describe vc =
  let property = property vc in
  let loc =
    match (property, claim property) with
    | IPPropertyInstance { ii_stmt; _ }, _ -> Cil_datatype.Stmt.loc ii_stmt
    | IPCodeAnnot { ica_ca; ica_stmt; _ }, _ when Alarms.find ica_ca <> None ->
        Cil_datatype.Stmt.loc ica_stmt
    | IPPredicate { ip_kind = PKTerminates; ip_kf; _ }, _ -> Code.place ip_kf
    | _, Some p when p.pred_loc <> Cil_datatype.Location.unknown -> p.pred_loc
    | _ -> Property.location property
  in
  let line stmt = (fst (Cil_datatype.Stmt.loc stmt)).pos_lnum in
  let kind, text =
    match (Option.bind (claim property) Insert.explanation, writer vc) with
    | Some explained, _ -> explained
    | None, Some stmt when Code.is_users (Cil_datatype.Stmt.loc stmt) ->
        ( Finding.Unproved,
          Printf.sprintf "%s leaves out what line %d may write" (clause property) (line stmt) )
    | None, _ -> (Finding.Unproved, clause property)
  in
  let loc, text = describe loc text in
  if is_search vc then Finding.add kind loc ~within "%s" text
  else
    let about, place = subject property in
    let fields = [ ("kind", `String about); ("half", `String (half vc)) ] in
    let goal = `Assoc (fields @ Finding.place place) in
    Finding.add kind loc ~within ~goal "%s (%s)" text (reason vc)

let report_dead_code ~within vc =
  let name = Wpo.get_gid vc and loc = Property.location (property vc) in
  let kinds =
    [ ("assumes", (Finding.Vacuous, "a behavior can never apply"));
      ("dead_call", (Finding.Vacuous, "this call cannot return, so whatever follows it proves"));
      ("dead_loop", (Finding.Vacuous, "this loop's invariants contradict each other"));
      ("dead_code", (Finding.Dead, "this statement is never reached")) ]
  in
  List.iter
    (fun (word, (kind, text)) ->
      if Code.contains word name then Finding.add kind loc ~within "%s" text)
    kinds

(* What a function claims. WP passes over some kinds without a word. *)
let claims kf =
  let spec = Annotations.funspec kf in
  let is_claim : Property.t -> bool = function
    | IPPredicate { ip_kind = PKEnsures _ | PKTerminates; ip_pred; _ } ->
        ip_pred.ip_content.tp_kind <> Admit
    | IPAssigns _ | IPComplete _ | IPDisjoint _ -> true
    | IPCodeAnnot
        { ica_ca = { annot_content = AAssert (_, { tp_kind = Admit; _ }) | APragma _; _ }; _ } ->
        false
    | IPCodeAnnot _ -> true
    | IPDecrease { id_kinstr; _ } -> id_kinstr <> Kglobal
    | _ -> false
  in
  let in_code (stmt, annotation) = Property.ip_of_code_annot kf stmt annotation in
  List.filter is_claim
    (Property.ip_of_spec kf Kglobal ~active:[] spec
    @ List.concat_map in_code (Annotations.code_annot_of_kf kf))

let report_ignored kf =
  let check property =
    let is_valid = match Property_status.get property with Best (True, _) -> true | _ -> false in
    if Wpo.goals_of_property property = [] && not is_valid then
      Finding.add Ignored (Property.location property) ~within:(Code.name kf)
        "WP made no goal for %s" (clause property)
  in
  List.iter check (claims kf)

type tally = { goals : int; proved : int; most_steps : int; hardest : string; searches : int }

(* A false postcondition has a provable opposite, so a search counts only where all else proves. *)
let judge ~within ?(describe = fun loc text -> (loc, text)) all =
  prove all;
  let smoke, others = List.partition is_smoke all in
  let searches, goals = List.partition is_search others in
  let proved, failed = List.partition Wpo.is_proved goals in
  let at_entry vc = match property vc with IPCodeAnnot _ -> true | _ -> false in
  let found = List.filter Wpo.is_proved searches in
  let found = match List.filter at_entry found with [] when failed = [] -> found | first -> first in
  List.iter (report ~within ~describe) (failed @ found);
  List.iter (Format.printf "%a@." Wpo.pp_goal_flow) failed;
  let warn (w : Wp.Warning.t) =
    let loc, text = describe (w.loc, w.loc) w.reason in
    Finding.add Warning loc ~within "%s" text
  in
  List.iter (fun vc -> List.iter warn (Wpo.warnings vc)) goals;
  if found = [] then List.iter (report_dead_code ~within) (List.filter Wpo.is_proved smoke);
  let harder (steps, name) vc =
    let own = (result vc).prover_steps in
    if own > steps then (own, Str.replace_first (Str.regexp "^typed_") "" (Wpo.get_gid vc))
    else (steps, name)
  in
  let most_steps, hardest = List.fold_left harder (0, "") proved in
  { goals = List.length goals;
    proved = List.length proved;
    most_steps;
    hardest;
    searches = List.length smoke }
