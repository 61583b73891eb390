(* Adds goals, facts and statements to the program. *)

open Cil_types

let emitter =
  Emitter.create "Holdfast" [ Emitter.Code_annot; Emitter.Funspec; Emitter.Global_annot ]
    ~correctness:[] ~tuning:[]

(* What to say if a goal of ours does not prove. The text travels as the goal's name, so it is part
   of the key in the cache. *)
let messages : (string, Finding.kind * string) Hashtbl.t = Hashtbl.create 17

let explained ?(kind = Finding.Unproved) loc message p =
  let name = "hf_" ^ String.sub (Digest.to_hex (Digest.string message)) 0 12 in
  Hashtbl.replace messages name (kind, message);
  { p with pred_name = [ name ]; pred_loc = loc }

let explanation p = List.find_map (Hashtbl.find_opt messages) p.pred_name

(* Each holds before the statement. *)
let goal kf stmt p format =
  let add message =
    Annotations.add_assert emitter ~kf stmt (explained (Cil_datatype.Stmt.loc stmt) message p)
  in
  Format.kasprintf add format

let fact kf stmt p = Annotations.add_admit emitter ~kf stmt p

let ensures ?(kind = Assert) kf p =
  Annotations.add_ensures emitter kf [ (Normal, Logic_const.new_predicate ~kind p) ]

let invariant kf loop p =
  let clause = AInvariant ([], true, Logic_const.toplevel_predicate p) in
  Annotations.add_code_annot emitter ~kf loop (Logic_const.new_code_annotation clause)

let statement kind = Cil.mkStmt ~valid_sid:true kind
let nothing loc = statement (Instr (Skip loc))

let relink kf =
  let f = Kernel_function.get_definition kf in
  Cfg.clearCFGinfo ~clear_id:false f;
  Cfg.cfgFun f;
  Kernel_function.clear_sid_info ()

(* Puts statements right after one, which keeps its annotations. *)
let after kf stmt others =
  let follow block =
    block.bstmts <-
      List.concat_map (fun s -> if s == stmt then s :: others else [ s ]) block.bstmts;
    block
  in
  let visitor = object
    inherit Cil.nopCilVisitor
    method! vblock _ = Cil.DoChildrenPost follow
  end in
  ignore (Cil.visitCilBlock visitor (Kernel_function.get_definition kf).sbody);
  relink kf

(* A new, empty statement after that one. *)
let point_after kf stmt =
  let point = nothing (Cil_datatype.Stmt.loc stmt) in
  after kf stmt [ point ];
  point

let point_at_start kf =
  let body = (Kernel_function.get_definition kf).sbody in
  let point = nothing (Code.place kf) in
  body.bstmts <- point :: body.bstmts;
  relink kf;
  point

(* Sequences whose order is open become blocks, in which a statement can be followed by another.
   sequencing.ml has checked that the order does not matter. *)
let flatten kf =
  let flat stmt =
    match stmt.skind with
    | UnspecifiedSequence sequence ->
        let first (s, _, _, _, _) = s in
        stmt.skind <- Block (Cil.mkBlockNonScoping (List.map first sequence))
    | _ -> ()
  in
  List.iter flat (Code.statements kf);
  relink kf

let lemma loc name labels p =
  let statement = Logic_const.toplevel_predicate ~kind:Check p in
  Annotations.add_global emitter (Dlemma (name, labels, [], statement, [], loc))
